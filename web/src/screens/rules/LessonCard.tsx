import { useEffect, useId, useState } from "react";
import { describeError } from "../../base/api/describeError";
import type { Point } from "../../base/api/types";
import { useAnswer } from "../../base/api/useAnswer";
import { useTranslator } from "../../base/messages/messages";
import { announce } from "../../base/ui/Announcer";
import { Button } from "../../base/ui/Button";
import { Board } from "../../board/Board";
import { Beacon, Cross, Row } from "../../board/marks";
import { useStoneSound } from "../../board/sound";
import { Explanation } from "../../features/fouls/Explanation";
import { RulingMarks } from "../../features/fouls/RulingMarks";
import { useInquiry } from "../../features/fouls/useInquiry";
import { describeFouls, describeOutcome } from "../../features/game/describe";
import { OutcomeMarks } from "../../features/game/OutcomeMarks";
import { lastStone, stoneAt } from "../../features/game/view";
import { LESSONS, type LessonName } from "./lessons";

/** One case on a small board, which is played under the same referee as a game. */
export function LessonCard({ name }: { name: LessonName }) {
  const t = useTranslator();
  const id = useId();
  const title = t(`rules.lessons.${name}.title`);
  const { settings, setup, point: subject } = LESSONS[name];
  const [moves, setMoves] = useState<Point[]>([]);
  const place = { settings, position: [setup, ...moves].join(" ") };
  const { answer, latest: view, error } = useAnswer({ question: "view", ...place });
  const inquiry = useInquiry(place);
  useStoneSound(view?.stones.length ?? null);

  const fresh = moves.length === 0;
  const fouls = view?.fouls ?? [];
  const barred = fouls.map(({ point }) => point);
  const open = (point: Point) => answer && !answer.outcome && !stoneAt(answer, point);
  const play = (point: Point) => setMoves([...moves, point]);
  const explain = (point: Point) =>
    open(point) && settings.rule === "renju" && view?.turn === "black" && inquiry.ask(point);
  const pick = (point: Point) => {
    if (!open(point)) return;
    // A point worth a question is explained first, and played on the second tap if it is legal.
    const notable = view?.look_alikes.includes(point) || (fresh && point === subject);
    if (barred.includes(point)) explain(point);
    else if (notable && settings.rule === "renju" && inquiry.point !== point) explain(point);
    else play(point);
  };

  const status = () => {
    if (error) return describeError(error, t);
    if (fresh || !view) return t("rules.tryPoint", { point: subject });
    if (view.outcome) return t.phrases(...describeOutcome(view.outcome, t));
    if (view.idle_overline.length > 0)
      return t("game.idleOverline", { length: view.idle_overline.length });
    return t("game.toMove", { color: view.turn });
  };
  const news = answer && !fresh ? t.phrases(moves.at(-1), status()) : null;
  useEffect(() => {
    if (news) announce(news);
  }, [news]);

  const explaining = inquiry.trail.length > 0;
  const { point } = inquiry;

  return (
    <article aria-labelledby={id} className="row-span-4 grid grid-rows-subgrid gap-0 pb-8">
      <h3 id={id} className="font-semibold">
        {title}
      </h3>
      <p className="mt-1 mb-3 text-sm text-soft">{t(`rules.lessons.${name}.text`)}</p>
      <Board
        size={settings.size}
        label={title}
        stones={view?.stones ?? []}
        last={view && lastStone(view)}
        ghost={answer && !answer.outcome ? answer.turn : null}
        barred={[...barred, ...inquiry.trail.map(({ point }) => point)]}
        home={subject}
        notes={describeFouls(fouls, t)}
        onPick={pick}
        onAsk={explain}
      >
        {explaining ? (
          <RulingMarks trail={inquiry.trail} />
        ) : (
          <>
            {fresh && (
              <Beacon
                name="try"
                point={subject}
                tone={barred.includes(subject) ? "red" : "green"}
              />
            )}
            {barred.map((point) => (
              <Cross key={point} name="forbidden" point={point} tone="red" />
            ))}
            {view?.outcome && <OutcomeMarks outcome={view.outcome} />}
            <Row name="idle-overline" stones={view?.idle_overline ?? []} tone="blue" dashed />
          </>
        )}
      </Board>
      <div className="mt-3">
        <Explanation
          inquiry={inquiry}
          onClose={() => inquiry.ask(null)}
          action={
            point && <Button onClick={() => play(point)}>{t("board.playAt", { point })}</Button>
          }
        />
        <div
          className={`flex items-center justify-between gap-2 text-sm ${explaining ? "hidden" : ""}`}
        >
          <p className="font-medium">{status()}</p>
          <Button look="quiet" disabled={fresh} onClick={() => setMoves([])}>
            {t("rules.reset")}
          </Button>
        </div>
      </div>
    </article>
  );
}
