import { useLayoutEffect } from "react";

/**
 * Keys for the whole screen, named as `KeyboardEvent.key`, or as `Ctrl+z` and `Ctrl+Shift+z` (⌘ counts
 * as Ctrl). They yield to dialogs, to fields, and to anything that has handled the key already.
 */
export function useShortcuts(shortcuts: Record<string, () => void>): void {
  // A plain effect runs after the paint, and would miss a key pressed at the sight of the screen.
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const { key, ctrlKey, metaKey, shiftKey, altKey, target } = event;
      const typing = target instanceof Element && target.closest("input, textarea, select");
      if (event.defaultPrevented || altKey || typing || document.querySelector("dialog[open]"))
        return;
      const name =
        ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${key.toLowerCase()}` : key;
      const shortcut = shortcuts[name];
      if (!shortcut) return;
      event.preventDefault();
      shortcut();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
