/** Errors or warnings. It is on the page while empty, so that a screen reader hears it fill. */
export function NoticeList({ role, lines }: { role: "alert" | "status"; lines: string[] }) {
  const look = role === "alert" ? "bg-alert-tint" : "bg-well";
  return (
    <div
      role={role}
      className={`wrap-anywhere flex flex-col gap-1.5 rounded-xl px-3 py-2 text-[0.8125rem]/snug empty:sr-only ${look}`}
    >
      {[...new Set(lines)].map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
