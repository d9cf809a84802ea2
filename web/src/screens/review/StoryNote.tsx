import { COLORS, type Story, type View } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { useAnnounced } from "../../base/ui/useAnnounced";
import type { Game } from "../../features/game/game";
import { Note, SMALL, TEXT } from "./Note";
import type { Report } from "./report";
import { tellStory } from "./story";

interface Props {
  game: Game;
  whole: View;
  report: Report;
  story: Story;
  onStep: (step: number) => void;
}

/** The game in three lines, each side's accuracy, and the way to the move that mattered most. */
export function StoryNote({ game, whole, report, story, onStep }: Props) {
  const t = useTranslator();
  const lines = tellStory(story, report, game, whole, t);
  const turn = report.moves.find(({ index }) => index === story.turning_point);
  useAnnounced(t.sentences(...lines));

  const accuracies = COLORS.flatMap((color) => {
    const score = report.accuracy?.[color] ?? null;
    if (score === null) return [];
    return (
      <span key={color} className="relative flex items-center gap-1 font-semibold text-ink">
        <StoneIcon color={color} className="size-3" />
        <span className="sr-only"> {t(`game.colors.${color}`)} </span>
        {t("review.percent", { share: score / 100 })}
      </span>
    );
  });
  const buttons = (
    <>
      {accuracies.length > 0 && (
        <p className="mr-2 flex items-center gap-2 text-soft text-xs tall:text-sm tabular-nums">
          {t("review.accuracy")}
          {accuracies}
        </p>
      )}
      <Button look="primary" className={SMALL} onClick={() => onStep((turn?.index ?? 0) + 1)}>
        {t("review.seeMove", { number: turn?.number ?? 1 })}
      </Button>
    </>
  );
  return (
    <Note label={t("review.story.title")} buttons={buttons}>
      <h2 className="sr-only wide:tall:not-sr-only font-semibold">{t("review.story.title")}</h2>
      <ol className={`grid gap-0.5 tall:gap-1.5 ${TEXT}`}>
        {lines.map((line, place) => (
          <li key={line} className={place === 1 ? "font-semibold" : "text-soft"}>
            {line}
          </li>
        ))}
      </ol>
    </Note>
  );
}
