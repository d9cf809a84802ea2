/** An estimate in per cent, without the sign. Only a proof earns 0 or 100. */
export function percent(rate: number): string {
  const whole = Math.round(rate * 100);
  return whole < 1 ? "<1" : whole > 99 ? ">99" : `${whole}`;
}

/** An estimate as it is written: `≈62%`, or `>99%`. */
export function rough(rate: number): string {
  return `${percent(rate).replace(/^\d/, "≈$&")}%`;
}
