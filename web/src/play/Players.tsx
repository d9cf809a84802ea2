import type { Color, View } from "../api/types";
import type { Game } from "../game/game";
import { RuleSummary } from "../game/RuleSummary";
import { otherSeat } from "../game/settings";
import { useGameTexts } from "../game/texts";
import { colorOf } from "../game/view";
import { useOpeningTexts } from "../opening/texts";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { StoneIcon } from "../ui/StoneIcon";
import { usePlayTexts } from "./texts";

interface Props {
  game: Game;
  view: View | null;
  onChange: () => void;
}

/** Who plays which colour, and under what rule. */
export function Players({ game, view, onChange }: Props) {
  const texts = usePlayTexts();
  const words = useGameTexts();
  const { seats } = useOpeningTexts();
  const { computer } = game;
  const machine = computer && view && colorOf(view, computer.seat);

  const player = (color: Color) => {
    // Colours may change hands in a protocol, so two friends need other names.
    const blackSeat = view?.black_seat ?? "first";
    const friend =
      !computer &&
      game.settings.opening !== "free" &&
      seats[color === "black" ? blackSeat : otherSeat(blackSeat)];
    const [name, note] =
      computer && color === machine
        ? [words.level(computer.level), words.levels[computer.level - 1]?.name]
        : machine || friend
          ? [friend || texts.you, words.colors[color]]
          : [words.colors[color], null];
    const active = view && !view.outcome && colorOf(view, view.seat) === color;
    return (
      <div
        className={`flex h-10 tall:h-12 min-w-0 items-center gap-2 rounded-xl px-2 transition-colors ${color === "white" ? "flex-row-reverse text-right" : ""} ${active ? "bg-tint" : ""}`}
      >
        <StoneIcon color={color} className="size-5 wide:tall:size-6" />
        <p className="grid">
          <span className="truncate font-semibold text-[0.8125rem]/tight">{name}</span>{" "}
          {note && <span className="truncate text-[0.6875rem]/tight text-soft">{note}</span>}
        </p>
      </div>
    );
  };

  return (
    <div className="grid grid-cols-[1fr_auto_1fr] items-center gap-0.5 wide:tall:rounded-2xl wide:tall:bg-card wide:tall:p-1.5 wide:tall:shadow-card">
      {player("black")}
      <Button look="quiet" className="max-w-36 gap-0.5" title={texts.changeGame} onClick={onChange}>
        <RuleSummary settings={game.settings} />
        <Icon name="down" className="size-3.5" />
      </Button>
      {player("white")}
    </div>
  );
}
