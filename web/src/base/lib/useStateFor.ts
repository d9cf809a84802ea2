import { useState } from "react";

/** State that returns to `initial` whenever `subject` changes. */
export function useStateFor<T>(subject: unknown, initial: T): [T, (value: T) => void] {
  const [state, setState] = useState({ subject, value: initial });
  if (state.subject !== subject) setState({ subject, value: initial });
  return [
    state.subject === subject ? state.value : initial,
    (value) => setState({ subject, value }),
  ];
}
