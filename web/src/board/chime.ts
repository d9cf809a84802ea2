import { playSound } from "./sound";

/** Each is a few notes, in hertz. */
const TUNES = {
  start: [523, 784],
  end: [784, 659, 523],
  win: [523, 659, 784, 1047],
  offer: [659, 659],
  hurry: [988, 988, 988],
};
const NOTE_SECONDS = 0.13;

export function chime(tune: keyof typeof TUNES): void {
  playSound((context) => {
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
  });
}
