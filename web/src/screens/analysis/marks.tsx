/** What the analysis board draws over the stones. */

import type {
  Defence,
  EvaluatedLine,
  Point,
  RecordLabel,
  Threat,
  View,
} from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Badge, Dot, Row } from "../../board/marks";
import { At, Ghost } from "../../board/Stone";
import { opposite } from "../../features/game/view";
import { shortWinRate } from "../../features/study/winRate";

export const THREAT_TONES = { four: "red", three: "green" } as const;

export function ThreatMarks({ threats }: { threats: readonly Threat[] }) {
  return threats.map(({ kind, stones, points }) => (
    <g key={`${stones}`}>
      <Row name={kind} stones={stones} tone={THREAT_TONES[kind]} dashed={kind === "three"} />
      {points.map((point) => (
        <Dot key={point} name={`${kind}-point`} point={point} tone={THREAT_TONES[kind]} />
      ))}
    </g>
  ));
}

/** Each good move with its estimated win rate; the best is filled. */
export function CandidateMarks({ lines }: { lines: readonly EvaluatedLine[] }) {
  const t = useTranslator();
  return lines.map(({ moves: [point = ""], win_rate }, rank) => (
    <At key={point} point={point} data-mark="candidate">
      <circle
        r={43}
        fill={rank === 0 ? "var(--mark-blue)" : "#e4eeff"}
        stroke="var(--mark-blue)"
        strokeWidth={5}
        opacity={0.92}
      />
      <text
        fill={rank === 0 ? "#fff" : "var(--mark-blue)"}
        fontSize={shortWinRate(win_rate, t).length > 2 ? 36 : 44}
        fontWeight={600}
      >
        {shortWinRate(win_rate, t)}
      </text>
    </At>
  ));
}

/** Undecided points are drawn only at the end, for at first they are the whole board. */
export function DefenceMarks({ moves, done }: { moves: readonly Defence[]; done: boolean }) {
  return moves.map(({ point, verdict }) =>
    verdict === "holds" ? (
      <Badge key={point} name="holds" point={point} tone="green" text="✓" />
    ) : (
      verdict === "unknown" &&
      done && (
        // There may be two hundred, so they are fainter than other marks.
        <At key={point} point={point} data-mark="undecided">
          <circle r={16} fill="none" stroke="var(--mark-blue)" strokeWidth={6} opacity={0.7} />
        </At>
      )
    ),
  );
}

/** A record's moves after the last position that the rules accept. */
export function UnjudgedMoves({ after, moves }: { after: View; moves: readonly string[] }) {
  const first = after.actions.length + 1;
  const numbers = new Map(moves.map((move, index) => [move, first + index]));
  numbers.delete("pass");
  const starter = after.setup?.endsWith("w") ? "white" : "black";
  return [...numbers].map(([point, number]) => (
    <g key={point} data-mark="unjudged" data-at={point}>
      <Ghost
        point={point}
        color={number % 2 === 1 ? starter : opposite(starter)}
        label={number}
        opacity={0.72}
      />
    </g>
  ));
}

/** The tree's own marks: a ring on each move that continues from here, and the record's labels. */
export function TreeMarks(props: { next: readonly Point[]; labels: readonly RecordLabel[] }) {
  return (
    <>
      {props.next.map((point, rank) => (
        <At key={point} point={point} data-mark="variation">
          <circle
            r={50}
            fill="none"
            stroke="var(--line)"
            strokeWidth={rank === 0 ? 7 : 3}
            opacity={0.75}
          />
        </At>
      ))}
      {props.labels.map(({ point, text }) => (
        <At key={point + text} point={point} data-mark="label">
          <text
            fill="var(--line)"
            stroke="#fff6e3"
            strokeWidth={14}
            strokeLinejoin="round"
            paintOrder="stroke"
            fontSize={text.length > 2 ? 36 : 52}
            fontWeight={700}
          >
            {text}
          </text>
        </At>
      ))}
    </>
  );
}
