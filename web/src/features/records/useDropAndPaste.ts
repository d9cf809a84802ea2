import { useEffectEvent, useLayoutEffect } from "react";
import type { RecordInput } from "./files";

/** Takes what is dropped anywhere on the page, or pasted outside a text field. */
export function useDropAndPaste(onInput: (input: RecordInput) => void): void {
  const take = useEffectEvent((event: Event, transfer: DataTransfer | null) => {
    const typing = event.target instanceof Element && event.target.matches(TEXT_FIELDS);
    const text = typing ? "" : transfer?.getData("text/plain");
    const input = transfer?.files[0] ?? text;
    if (!input) return;
    event.preventDefault();
    onInput(input);
  });

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // Unless this is prevented, the browser leaves the page to show the file.
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, []);
}

const TEXT_FIELDS = "textarea, input:not([type=radio], [type=checkbox], [type=file])";
