/**
 * A control that appears under the finger must not take the second half of a double tap. For a
 * moment after each tap, whatever appears near it or moves towards it lets the pointer
 * through (see ui.css). The rest stays live, so tapping Undo twice undoes twice. Keys are not
 * affected.
 */

/** From one tap's release to the next one's. Systems allow a double click up to 500 ms. */
const DOUBLE_TAP_MS = 500;
/** How far from the first tap the second may land. */
const REACH_PX = 32;
/** A control that moves no further than this towards the finger has stayed where it was. */
const SHIFT_PX = 2;

const CONTROLS =
  "a, button, input, label, select, summary, textarea, dialog, .board, [role=slider]";
const MARK = "data-under-finger";

interface NearbyControl {
  meaning: string;
  distance: number;
}

const openDialog = () => document.querySelector("dialog[open]");

/** The controls within reach, with what each says and how far away it is. */
function controlsNear(x: number, y: number): Map<Element, NearbyControl> {
  const near = new Map<Element, NearbyControl>();
  for (const control of (openDialog() ?? document).querySelectorAll(CONTROLS)) {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (width > 0 && distance <= REACH_PX)
      near.set(control, { meaning: meaningOf(control), distance });
  }
  return near;
}

/** A button that is given new words is a new button; one that only counts down is not. */
function meaningOf(control: Element): string {
  if (!control.matches("a, button")) return "";
  return (control.getAttribute("aria-label") ?? control.textContent ?? "").replace(/\P{L}/gu, "");
}

/** As the players are by a notice on a phone. */
function isCovered(control: Element): boolean {
  const { left, top, width, height } = control.getBoundingClientRect();
  return !control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}

/** Marks the controls that come near a tap, until the function that it returns is called. */
function watchAround(x: number, y: number, tapped: Element): () => void {
  const before = controlsNear(x, y);
  for (const control of before.keys())
    if (!control.contains(tapped) && isCovered(control)) before.delete(control);
  const marked = new Set<Element>();
  const hasCome = ([control, { meaning, distance }]: [Element, NearbyControl]) => {
    const earlier = before.get(control);
    return earlier?.meaning !== meaning || distance < earlier.distance - SHIFT_PX;
  };
  const mark = () => {
    const come = [...controlsNear(x, y)].filter(hasCome).map(([control]) => control);
    // A backdrop comes under the finger when its dialog opens, and also when that shrinks.
    for (const control of [openDialog() ?? [], come].flat()) {
      control.toggleAttribute(MARK, true);
      marked.add(control);
    }
  };
  // The observer acts before the next input can; the frames follow a dialog as it slides in.
  const observer = new MutationObserver(mark);
  const changes = { childList: true, characterData: true, attributeFilter: ["class", "open"] };
  observer.observe(document.body, { subtree: true, ...changes });
  let frame = requestAnimationFrame(function follow() {
    mark();
    frame = requestAnimationFrame(follow);
  });
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
    for (const control of marked) control.removeAttribute(MARK);
  };
}

export function guardSecondTaps(): void {
  let stop = () => {};
  const onClick = ({ detail, target, clientX, clientY }: MouseEvent) => {
    // A tap that fell through to what holds the controls does not begin a new wait.
    const control = (target as Element).closest(CONTROLS);
    if (detail === 0 || !control || control.hasAttribute(MARK)) return;
    stop();
    const unwatch = watchAround(clientX, clientY, control);
    const timer = setTimeout(unwatch, DOUBLE_TAP_MS);
    stop = () => {
      clearTimeout(timer);
      unwatch();
    };
  };
  addEventListener("click", onClick, { capture: true });
}
