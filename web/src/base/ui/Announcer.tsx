import { Store, useStore } from "../lib/store";

const lines = new Store<{ id: number; text: string }[]>([]);
let count = 0;

/** Says `text` to a screen reader. Lines queue, so a quick reply does not cut off a move. */
export function announce(text: string): void {
  lines.set([...lines.get().slice(-5), { id: count++, text }]);
}

export function Announcer() {
  return (
    <div role="log" aria-live="polite" aria-relevant="additions" className="sr-only top-0">
      {useStore(lines).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
