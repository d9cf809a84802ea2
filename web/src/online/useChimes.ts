import { useEffect, useRef } from "react";
import type { GameState } from "../api/online-types";
import type { Seat } from "../api/types";
import { speaker } from "../board/sound";

/** Each is a few notes, in hertz. */
const TUNES = {
  start: [523, 784],
  end: [784, 659, 523],
  offer: [659, 659],
  hurry: [988, 988, 988],
};
const NOTE_SECONDS = 0.13;

export function chime(tune: keyof typeof TUNES): void {
  const context = speaker();
  if (!context) return;
  TUNES[tune].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.14, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(end);
  });
}

/** Sounds what happens without a stone: an opponent's arrival, choice or offer, and the end. */
export function useChimes(game: GameState | null, seat: Seat | null): void {
  const heard = useRef(game);
  useEffect(() => {
    const before = heard.current;
    heard.current = game;
    if (!game || !before) return;
    const isNew = (id: number) => !before.offers.some((offer) => offer.id === id);
    const chose =
      game.actions.length > before.actions.length && !/^\w\d+$/.test(game.actions.at(-1) ?? "");
    if (game.status !== before.status) chime(game.outcome ? "end" : "start");
    else if (!seat) return;
    else if (game.offers.some(({ id, by }) => by !== seat && isNew(id))) chime("offer");
    else if (chose && game.to_act === seat && before.to_act !== seat) chime("offer");
  }, [game, seat]);
}
