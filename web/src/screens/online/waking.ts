/** Calls back whenever the page may have missed something: it was hidden, frozen or offline. */
export function onWaking(wake: () => void, signal: AbortSignal): void {
  const seen = () => document.hidden || wake();
  document.addEventListener("visibilitychange", seen, { signal });
  for (const name of ["online", "offline", "pageshow"]) addEventListener(name, wake, { signal });
}
