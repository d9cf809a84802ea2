import type { Color } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { describeLevel, shortNameOf } from "../../features/game/describe";
import { RuleSummary } from "../../features/game/RuleSummary";
import { colorOf, seatOf } from "../../features/game/view";
import type { LocalGame } from "./useLocalGame";

/** Who plays which colour, and under what rule. */
export function Players({ local, onChange }: { local: LocalGame; onChange: () => void }) {
  const t = useTranslator();
  const { game, view, people } = local;
  const { computer } = game;
  const computerColor = computer && view && colorOf(view, computer.seat);

  const player = (color: Color) => {
    const person = people[view ? seatOf(view, color) : color === "black" ? "first" : "second"];
    const [name, note] =
      computer && color === computerColor
        ? [shortNameOf(computer, t), computer.level && describeLevel(computer.level, t)?.name]
        : computerColor || person
          ? [person ?? t("playing.you"), t(`game.colors.${color}`)]
          : [t(`game.colors.${color}`), null];
    const active = view && !view.outcome && colorOf(view, view.seat) === color;
    const side = color === "white" ? "flex-row-reverse text-right" : "";
    // A name needs the whole width, so its stone moves down beside the colour.
    return (
      <div
        className={`flex h-10 tall:h-12 min-w-0 items-center gap-2 rounded-xl px-2 transition-colors ${side} ${active ? "bg-tint" : ""}`}
      >
        {!person && <StoneIcon color={color} className="size-5 wide:tall:size-6" />}
        <p className="grid">
          <span
            className="truncate font-semibold text-[0.8125rem]/tight"
            title={person ?? undefined}
          >
            <bdi>{name}</bdi>
          </span>{" "}
          {note && (
            <span
              className={`flex min-w-0 items-center gap-1 text-[0.6875rem]/tight text-soft ${side}`}
            >
              {person && <StoneIcon color={color} className="size-3" />}
              <span className="truncate">{note}</span>
            </span>
          )}
        </p>
      </div>
    );
  };

  return (
    <div className="grid grid-cols-[1fr_auto_1fr] items-center gap-0.5 wide:tall:rounded-2xl wide:tall:bg-card wide:tall:p-1.5 wide:tall:shadow-card">
      {player("black")}
      <Button
        look="quiet"
        className="max-w-36 gap-0.5"
        title={t("play.changeGame")}
        onClick={onChange}
      >
        <RuleSummary settings={game.settings} />
        <Icon name="down" className="size-3.5" />
      </Button>
      {player("white")}
    </div>
  );
}
