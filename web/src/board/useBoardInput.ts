import {
  type FocusEvent,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  useRef,
  useState,
} from "react";
import type { Point } from "../base/api/types";
import { usePreferences } from "../base/preferences";
import { centre, isPoint, pointNear } from "./geometry";
import { type Cursor, moveCursor } from "./keys";

export interface BoardEvents {
  /** A point was chosen for good: by a click, by Enter, or by a tap if there is no `onAim`. */
  onPick?: (point: Point) => void;
  /**
   * A point is aimed at and awaits the caller's confirm button; `lifted` is false while the finger
   * is still moving.
   */
  onAim?: (point: Point, lifted: boolean) => void;
  /** `?` was pressed on a point. */
  onAsk?: (point: Point) => void;
}

/** Turns the mouse, fingers and keys into `BoardEvents`. */
export function useBoardInput(size: number, home: Point | undefined, events: BoardEvents) {
  const { onPick, onAim, onAsk } = events;
  const { confirm } = usePreferences();
  const [hover, setHover] = useState<Point | null>(null);
  const [moved, setMoved] = useState<Cursor | null>(null);
  const [focused, setFocused] = useState(false);
  /** What the latest press on the board is doing. */
  const press = useRef<"aiming" | "aimed" | "picking" | null>(null);

  const cursor: Cursor =
    moved && isPoint(moved.point, size) ? moved : { point: home ?? centre(size), typed: "" };

  const under = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return pointNear((clientX - left) / width, (clientY - top) / height, size);
  };

  const pointer = {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      const careful = confirm === "touch" ? event.pointerType !== "mouse" : confirm === "always";
      press.current = careful && onAim ? "aiming" : "picking";
      if (press.current === "picking") return;
      event.currentTarget.setPointerCapture(event.pointerId);
      onAim?.(under(event), false);
    },
    onPointerMove(event: PointerEvent) {
      if (press.current === "aiming" && event.isPrimary) onAim?.(under(event), false);
      setHover(event.pointerType === "mouse" ? under(event) : null);
    },
    onPointerUp(event: PointerEvent) {
      if (press.current !== "aiming" || !event.isPrimary) return;
      press.current = "aimed";
      onAim?.(under(event), true);
    },
    onPointerCancel() {
      press.current = null;
    },
    onPointerLeave: () => setHover(null),
    // A click must not focus the board, or the arrow keys would stop stepping through the game.
    onMouseDown(event: MouseEvent) {
      event.preventDefault();
      if (!focused) event.currentTarget.querySelector<HTMLElement>(":focus")?.blur();
    },
    onClick(event: MouseEvent) {
      const pressed = press.current;
      press.current = null;
      // A screen reader clicks a cell with no press before it, and with no useful coordinates.
      const cell = (event.target as HTMLElement).dataset.point;
      if (pressed === "picking") onPick?.(under(event));
      else if (cell && (pressed === null || event.detail === 0)) onPick?.(cell);
    },
  };

  const keyboard = {
    onFocus({ currentTarget }: FocusEvent) {
      setMoved(cursor);
      // Focus that a tap has sent here shows no cursor until a key is pressed.
      setFocused(currentTarget.matches(":focus-visible"));
    },
    onBlur: () => setFocused(false),
    onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const next = moveCursor(cursor, event.key, size);
      if (next) setMoved(next);
      else if (["Enter", " ", "?"].includes(event.key)) {
        if (!event.repeat && !cursor.astray) (event.key === "?" ? onAsk : onPick)?.(cursor.point);
        setMoved({ point: cursor.point, typed: "" });
      } else return;
      setFocused(true);
      setHover(null);
      event.preventDefault();
    },
  };

  return { pointer, keyboard, hover, cursor: cursor.point, focused };
}
