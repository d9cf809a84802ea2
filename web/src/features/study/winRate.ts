import type { Translator } from "../../base/messages/translator";

/** To the nearest per cent. Only a proof earns 0 or 100, so those become bounds: <1 and >99. */
export function roundWinRate(rate: number) {
  const percent = Math.round(rate * 100);
  if (percent < 1) return { bound: "below", rate: 0.01 } as const;
  if (percent > 99) return { bound: "above", rate: 0.99 } as const;
  return { bound: "none", rate: percent / 100 } as const;
}

/** An estimate as it is written: `≈62%`, or `>99%`. */
export function describeWinRate(rate: number, t: Translator): string {
  return t("study.winRate", roundWinRate(rate));
}

/** An estimate without the per cent sign, to fit on a point: `62`, or `>99`. */
export function shortWinRate(rate: number, t: Translator): string {
  const rounded = roundWinRate(rate);
  const sign = { below: "<", above: ">", none: "" }[rounded.bound];
  return sign + Math.round(rounded.rate * 100).toLocaleString(t.tag);
}
