import { useEffect, useState } from "react";
import { asRequestError, type RequestError } from "../../../base/api/questions";
import { onWaking } from "../waking";

const EVERY_MS = 2500;

/** The latest result of `load`, kept fresh while the page is in view. A new `load` runs at once. */
export function usePolled<Value>(load: () => Promise<Value>) {
  const [polled, setPolled] = useState<{ value?: Value; trouble?: RequestError }>({});

  useEffect(() => {
    const visit = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let latest = 0;
    const poll = async () => {
      clearTimeout(timer);
      const round = ++latest;
      const result = await load().then(
        (value) => ({ value }),
        (error) => ({ trouble: asRequestError(error) }),
      );
      if (visit.signal.aborted || round !== latest) return;
      setPolled((before) => ("value" in result ? result : { ...before, ...result }));
      timer = setTimeout(() => document.hidden || poll(), EVERY_MS);
    };
    onWaking(poll, visit.signal);
    void poll();
    return () => {
      visit.abort();
      clearTimeout(timer);
    };
  }, [load]);

  return polled;
}
