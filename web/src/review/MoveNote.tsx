import { Estimated, Proven, useAnnounced } from "../analysis/parts";
import { playOn } from "../analysis/playOn";
import type { Judgement, ReviewedMove, View } from "../api/types";
import { isMove, movesOf } from "../game/actions";
import { describeAction, describeOutcome } from "../game/describe";
import type { Game } from "../game/game";
import { linkTo } from "../game/link";
import { otherSeat } from "../game/settings";
import { useGameTexts } from "../game/texts";
import { Button } from "../ui/Button";
import { StoneIcon } from "../ui/StoneIcon";
import { explain, isCertain, isFatal, nameOf, useDescribeStanding } from "./describe";
import { SIGNS } from "./report";
import { useReviewTexts } from "./texts";

const SMALL = "min-h-8 tall:min-h-10 rounded-lg tall:rounded-xl px-2.5 text-[0.8125rem]";

interface Props {
  game: Game;
  /** The whole game, and the position on the board if it is known yet. */
  whole: View;
  view: View | undefined;
  step: number;
  move: ReviewedMove | undefined;
  decisive: boolean;
  /** Whether the board shows what followed a fault, instead of the better line. */
  played: boolean;
  onPlayed: (played: boolean) => void;
}

export function Sign({ code }: Pick<Judgement, "code">) {
  const { text, tone } = SIGNS[code];
  return (
    <span
      aria-hidden="true"
      className="inline-grid size-4.5 shrink-0 place-items-center rounded-full font-bold text-[0.625rem]/none text-card"
      style={{ background: `var(--key-${tone})` }}
    >
      {text}
    </span>
  );
}

/** What the review says of the current move, and what the player can do about it. */
export function MoveNote({ game, whole, view, step, move, decisive, played, onPlayed }: Props) {
  const texts = useReviewTexts();
  const words = useGameTexts();
  const describe = useDescribeStanding();
  const judgement = move?.judgement;
  const action = whole.actions[step - 1];
  const number =
    action && isMove(action) ? `${movesOf(whole.actions.slice(0, step)).length}. ` : "";
  const name = action ? number + describeAction(action, words) : texts.start;
  const outcome = step === whole.actions.length ? whole.outcome : null;

  const turn = judgement && isFatal(judgement) ? texts.decisive : texts.turningPoint;
  const verdict = judgement && (decisive ? turn : nameOf(judgement, texts));
  const sentence = () => {
    if (move && judgement) return explain(move, judgement, texts, words);
    if (outcome) return describeOutcome(outcome, words).join(texts.colon);
    return move ? describe(move.after) : step === 0 ? texts.howTo : "";
  };
  const proven = judgement ? isCertain(judgement) : move?.after.proven;
  useAnnounced(
    [move && words.colors[move.color], name, verdict, sentence()].filter(Boolean).join(" "),
  );

  const retry = (index: number, black: boolean) =>
    playOn(game, index, black ? whole.black_seat : otherSeat(whole.black_seat));

  return (
    <section aria-label={texts.thisMove} className="flex h-full flex-col gap-0.5 tall:gap-1.5">
      <h2 className="flex items-center gap-1 tall:gap-1.5 whitespace-nowrap font-semibold text-[0.8125rem] tall:text-base tabular-nums">
        {move && <StoneIcon color={move.color} className="size-3.5" />}
        {name} {judgement && <Sign code={judgement.code} />}{" "}
        <span className="flex-1 whitespace-normal leading-tight">{verdict}</span>{" "}
        {move && (judgement || !outcome) && (proven ? <Proven /> : <Estimated />)}
      </h2>
      <p className="text-[0.8125rem]/tight tall:text-sm/snug text-soft">{sentence()}</p>
      <div className="mt-auto flex flex-wrap gap-1.5 pt-1">
        {move && judgement ? (
          <>
            <Button
              look="primary"
              className={SMALL}
              onClick={() => retry(move.index, move.color === "black")}
            >
              {texts.tryAgain}
            </Button>
            <Button className={SMALL} onClick={() => onPlayed(!played)}>
              {played ? texts.showBetter : judgement.allowed ? texts.showWhy : texts.showPlayed}
            </Button>
            {judgement.missed && (
              <a className={`button ${SMALL}`} href={linkTo(game, move.index, "puzzles")}>
                {texts.asPuzzle}
              </a>
            )}
          </>
        ) : (
          view &&
          !view.outcome && (
            <Button className={SMALL} onClick={() => playOn(game, step, view.seat)}>
              {texts.tryAgain}
            </Button>
          )
        )}
      </div>
    </section>
  );
}
