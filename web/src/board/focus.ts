export function focusBoard(): void {
  document.querySelector<HTMLElement>("[role=grid]")?.focus({ preventScroll: true });
}

/** For a button that goes once pressed: the focus then returns to the board. */
export function thenToBoard(act: () => void): () => void {
  return () => {
    act();
    focusBoard();
  };
}
