import { useEffect } from "react";
import { Store } from "../lib/store";

/** What the browser's tab says in place of the screen's name, if anything. */
export const title = new Store<string | null>(null);

export function useTitle(text: string | null): void {
  useEffect(() => {
    title.set(text);
    return () => title.set(null);
  }, [text]);
}
