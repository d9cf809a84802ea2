/** A rating's course. The figures themselves are in the list of games. */
export function RatingGraph({ values, className }: { values: number[]; className: string }) {
  if (values.length < 2) return null;
  const [low, high] = [Math.min(...values) - 10, Math.max(...values) + 10];
  const line = values.map((value, index) => `${index} ${high - value}`).join("L");
  const [width, height] = [values.length - 1, high - low];
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
      className={`w-full text-gold ${className}`}
    >
      <path d={`M0 ${height}L${line}V${height}z`} fill="currentColor" opacity={0.15} />
      <path
        d={`M${line}`}
        fill="none"
        stroke="currentColor"
        strokeWidth={2.5}
        strokeLinejoin="round"
        vectorEffect="non-scaling-stroke"
      />
    </svg>
  );
}
