import type { Point } from "../../base/api/types";
import { CELL, locate } from "../../board/geometry";
import { Dot } from "../../board/marks";
import { Ghost } from "../../board/Stone";
import { PatternMarks } from "./PatternMarks";
import type { Coach } from "./useCoach";

/** What the coach is speaking of, as a layer of the board. */
export function CoachMarks({ coach: { remark, held, offer } }: { coach: Coach }) {
  const isDanger = remark?.mood !== "chance";
  return (
    <>
      {held && held.move !== "pass" && (
        <g data-mark="held" data-at={held.move}>
          <Ghost
            point={held.move}
            color={held.color}
            label={offer === "play-anyway" ? "?" : null}
          />
        </g>
      )}
      {remark?.pattern && (
        <PatternMarks
          pattern={remark.pattern}
          tone={isDanger ? "red" : "green"}
          stonesOnly={!isDanger || offer === "move"}
        />
      )}
      {remark?.choices?.map((point) => (
        <Dot key={point} name="choice" point={point} tone="green" />
      ))}
      {remark?.area && <Area corners={remark.area} />}
    </>
  );
}

export function Area({ corners }: { corners: [Point, Point] }) {
  const [from, to] = [locate(corners[0]), locate(corners[1])];
  return (
    <rect
      data-mark="area"
      data-stones={corners.join(" ")}
      x={from.x - CELL / 2}
      y={to.y - CELL / 2}
      width={to.x - from.x + CELL}
      height={from.y - to.y + CELL}
      rx={40}
      fill="var(--mark-green)"
      fillOpacity={0.14}
      stroke="var(--mark-green)"
      strokeWidth={8}
      strokeDasharray="18 13"
    />
  );
}
