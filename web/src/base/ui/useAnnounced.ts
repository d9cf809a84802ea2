import { useEffect } from "react";
import { announce } from "./Announcer";

/** Tells a screen reader `text` whenever it changes. */
export function useAnnounced(text: string | null | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}
