import { Store } from "../../base/lib/store";

/** The time used is stored this often, so a reload gives back no more than this. */
const CHARGE_EVERY_MS = 5000;

interface Owner {
  /** What the side to act had when it was last charged. */
  left: () => number;
  charge: (ms: number) => void;
  onTimeout: () => void;
}

/** Runs the clock of the side to act. Its value is when it last charged, or null if stopped. */
export class TurnTimer extends Store<number | null> {
  readonly #owner: Owner;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(owner: Owner) {
    super(null);
    this.#owner = owner;
  }

  start(): void {
    this.stop();
    const left = this.#owner.left();
    if (left > 0) {
      this.set(performance.now());
      this.#timer = setTimeout(() => this.start(), Math.min(left, CHARGE_EVERY_MS));
    } else this.#owner.onTimeout();
  }

  stop(): void {
    const since = this.get();
    if (since === null) return;
    clearTimeout(this.#timer);
    this.set(null);
    this.#owner.charge(Math.round(performance.now() - since));
  }
}
