import { useEffect, useRef } from "react";
import { preferences } from "../base/preferences";

let shared: AudioContext | undefined;

/** The modes of a struck board: frequency in hertz, loudness, and decay time in seconds. */
const MODES = [
  [210, 0.22, 0.028],
  [540, 0.25, 0.016],
  [1250, 0.2, 0.009],
  [2900, 0.14, 0.005],
] as const;

/** A sound that the browser holds back for longer is dropped, since it would mislead. */
const LATEST_MS = 1000;

/** Where sounds go, or null if none is to be made. */
function speaker(): AudioContext | null {
  // Before the first touch no browser lets a page sound.
  if (!preferences.get().sound || navigator.userActivation?.hasBeenActive === false) return null;
  // Safari's Lockdown Mode removes Web Audio.
  if (typeof AudioContext === "undefined") return null;
  shared ??= new AudioContext();
  return shared;
}

/**
 * Safari starts audio only during a touch or a key press, and stops it when the phone is locked.
 * So each of those starts it, for sounds that come later. Call the result to stop listening.
 */
export function keepSoundReady(): () => void {
  const listening = new AbortController();
  const start = () => {
    const context = speaker();
    if (context && context.state !== "running") context.resume().catch(() => {});
  };
  for (const name of ["click", "touchend", "keydown"]) {
    addEventListener(name, start, { signal: listening.signal });
  }
  return () => listening.abort();
}

export function playSound(play: (context: AudioContext) => void): void {
  const context = speaker();
  if (context?.state === "running") {
    play(context);
    return;
  }
  const deadline = performance.now() + LATEST_MS;
  context?.resume().then(
    () => performance.now() < deadline && play(context),
    () => {},
  );
}

/** The click of a stone on wood. It is synthesised, so there is nothing to load. */
function strike(context: AudioContext): void {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, Math.round(sampleRate * 0.16), sampleRate);
  const samples = buffer.getChannelData(0);
  const pitch = 0.94 + Math.random() * 0.12;
  for (let index = 0; index < samples.length; index++) {
    const time = index / sampleRate;
    let sample = (Math.random() - 0.5) * 0.5 * Math.exp(-time / 0.002);
    for (const [hertz, loudness, decay] of MODES) {
      sample += loudness * Math.exp(-time / decay) * Math.sin(2 * Math.PI * hertz * pitch * time);
    }
    samples[index] = sample;
  }

  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

/** Clicks whenever the number of stones on a board rises. Null means not yet known. */
export function useStoneSound(stones: number | null): void {
  const before = useRef(stones);
  useEffect(() => {
    if (stones !== null && before.current !== null && stones > before.current) playSound(strike);
    before.current = stones;
  }, [stones]);
}
