import type { Color } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { describeLevel, shortNameOf } from "../../features/game/describe";
import { RuleSummary } from "../../features/game/RuleSummary";
import { colorOf, seatOf } from "../../features/game/view";
import { Face, type Mood } from "../../features/opponents/Face";
import { Portrait } from "../../features/opponents/Portrait";
import { PlayerClock } from "./PlayerClock";
import type { LocalGame } from "./useLocalGame";

function moodOf({ verdict, state }: LocalGame): Mood {
  if (verdict === "won") return "beaten";
  if (verdict === "lost") return "glad";
  return state.searching === "move" ? "thinking" : "calm";
}

/** On a desktop two people with names or a clock get a row each, which has room for both. */
const IN_ROWS = {
  players: "wide:tall:grid-cols-1",
  player:
    "wide:tall:min-h-14 spacious:lofty:min-h-20 wide:tall:flex-row wide:tall:gap-2.5 wide:tall:pl-2.5 wide:tall:text-left",
  lines: "wide:tall:flex wide:tall:flex-1 wide:tall:items-center wide:tall:justify-between",
  name: "wide:tall:text-base/tight",
  rule: "wide:tall:order-last wide:tall:max-w-none",
};

/** Who plays which colour, and under what rule. */
export function Players({ local, onChange }: { local: LocalGame; onChange: () => void }) {
  const t = useTranslator();
  const { game, view, people } = local;
  const { computer } = game;
  const mood = moodOf(local);
  const named = game.heading.first || game.heading.second;
  const rows = !computer && (named || game.clock) ? IN_ROWS : null;

  const player = (color: Color) => {
    const seat = view ? seatOf(view, color) : color === "black" ? "first" : "second";
    const machine = computer?.seat === seat ? computer : null;
    const name = machine
      ? shortNameOf(machine, t)
      : (people[seat] ?? (computer && t("playing.you")));
    const colorName = t(`game.colors.${color}`);
    const note = machine?.level ? describeLevel(machine.level, t)?.name : name && colorName;
    // A name or a face needs the room, so the stone then moves down to the second line.
    const stoneBelow = people[seat] || machine?.opponent || game.clock;
    const active = view && !view.outcome && colorOf(view, view.seat) === color;
    const side = color === "white" ? "flex-row-reverse text-right" : "";
    return (
      <div
        className={`flex min-h-10 tall:min-h-12 items-center gap-1.5 rounded-xl px-1.5 transition-colors ${side} ${rows?.player ?? ""} ${active ? "bg-tint" : ""}`}
      >
        {machine?.opponent && (
          <Face
            opponent={machine.opponent}
            mood={mood}
            className="size-9 tall:size-10 spacious:hidden"
          />
        )}
        {(rows || !stoneBelow) && (
          <StoneIcon
            color={color}
            className={`size-5 wide:tall:size-7 ${stoneBelow ? "hidden wide:tall:block" : ""}`}
          />
        )}
        <p className={`grid ${rows?.lines ?? ""}`}>
          <span
            className={`font-semibold text-[0.8125rem]/[1.1] ${machine ? "" : "wrap-anywhere line-clamp-2"} ${rows?.name ?? ""}`}
            title={people[seat] ?? undefined}
          >
            <bdi>{name ?? colorName}</bdi>
          </span>{" "}
          <span className={`flex items-center gap-1 text-[0.6875rem]/tight ${side}`}>
            {stoneBelow && (
              <StoneIcon color={color} className={`size-3 ${rows ? "wide:tall:hidden" : ""}`} />
            )}
            <span className={game.clock ? "sr-only" : "text-soft"}>{note}</span>
            {game.clock && <PlayerClock local={local} clock={game.clock} seat={seat} />}
          </span>
        </p>
      </div>
    );
  };

  return (
    <div className="wide:tall:rounded-2xl wide:tall:bg-card wide:tall:p-1.5 wide:tall:shadow-card">
      {computer?.opponent && (
        <div className="hidden spacious:block">
          <Portrait opponent={computer.opponent} mood={mood} />
        </div>
      )}
      <div className={`grid grid-cols-[1fr_auto_1fr] items-center gap-0.5 ${rows?.players ?? ""}`}>
        {player("black")}
        <Button
          look="quiet"
          className={`max-w-[min(9rem,33vw)] gap-0.5 px-1 ${rows?.rule ?? ""}`}
          title={t("play.changeGame")}
          onClick={onChange}
        >
          <RuleSummary settings={game.settings} />
          <Icon name="down" className="size-3.5" />
        </Button>
        {player("white")}
      </div>
    </div>
  );
}
