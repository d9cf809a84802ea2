import type { Defeat, Judgement, ReviewedMove, View } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { useAnnounced } from "../../base/ui/useAnnounced";
import { isMove, movesOf } from "../../features/game/actions";
import { describeAction, describeOutcome } from "../../features/game/describe";
import type { Game } from "../../features/game/game";
import { linkTo } from "../../features/game/link";
import { Estimated, Proven } from "../../features/study/CertaintyTags";
import { describeStanding, explainDefeat, explainMistake, isCertain, nameOf } from "./describe";
import { SIGNS } from "./report";

const SMALL = "min-h-8 tall:min-h-10 rounded-lg tall:rounded-xl px-2.5 text-[0.8125rem]";

interface Props {
  game: Game;
  /** The referee's view of the whole game. */
  whole: View;
  step: number;
  move: ReviewedMove | undefined;
  /** Set at the move that lost. */
  defeat: Defeat | null;
  /** Whether the board shows what followed a mistake, instead of the better line. */
  played: boolean;
  onPlayed: (played: boolean) => void;
  onTryAgain: (() => void) | null;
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
export function MoveNote(props: Props) {
  const { game, whole, step, move, defeat, played, onPlayed, onTryAgain } = props;
  const t = useTranslator();
  const judgement = move?.judgement;
  const action = whole.actions[step - 1];
  const label = action ? describeAction(action, t) : t("review.start");
  const number = movesOf(whole.actions.slice(0, step)).length;
  const name = action && isMove(action) ? t("game.numberedMove", { number, move: label }) : label;
  const outcome = step === whole.actions.length ? whole.outcome : null;

  const verdict = defeat ? t(`review.decisive.${defeat.basis}`) : judgement && nameOf(judgement, t);
  const sentence = () => {
    if (move && defeat) return explainDefeat(move, defeat, t);
    if (move && judgement) return explainMistake(move, judgement, t);
    if (outcome) {
      const [result, reason] = describeOutcome(outcome, t);
      return t("review.outcome", { result, reason });
    }
    return move ? describeStanding(move.after, t) : step === 0 ? t("review.howTo") : "";
  };
  useAnnounced(
    t.phrases(
      move ? t("study.moveBy", { color: move.color, move: name }) : name,
      verdict,
      sentence(),
    ),
  );

  return (
    <section
      aria-label={t("review.thisMove")}
      className="flex h-full flex-col gap-0.5 tall:gap-1.5"
    >
      <h2 className="flex items-center gap-1 tall:gap-1.5 whitespace-nowrap font-semibold text-[0.8125rem] tall:text-base tabular-nums">
        {move && <StoneIcon color={move.color} className="size-3.5" />}
        {name} {judgement && <Sign code={judgement.code} />}{" "}
        <span className="flex-1 whitespace-normal leading-tight">{verdict}</span>{" "}
        {move && (verdict || !outcome) && (isCertain(move, defeat) ? <Proven /> : <Estimated />)}
      </h2>
      <p className="text-[0.8125rem]/tight tall:text-sm/snug text-soft">{sentence()}</p>
      <div className="mt-auto flex flex-wrap gap-1.5 pt-1">
        {onTryAgain && (
          <Button look={verdict ? "primary" : undefined} className={SMALL} onClick={onTryAgain}>
            {t("review.tryAgain")}
          </Button>
        )}
        {judgement && (
          <Button className={SMALL} onClick={() => onPlayed(!played)}>
            {played
              ? t("review.showBetter")
              : judgement.allowed
                ? t("review.showWhy")
                : t("review.showPlayed")}
          </Button>
        )}
        {move && judgement?.missed && (
          <a className={`button ${SMALL}`} href={linkTo(game, move.index, "puzzles")}>
            {t("review.asPuzzle")}
          </a>
        )}
      </div>
    </section>
  );
}
