import { connection } from "../api/ask";
import { useStore } from "../lib/store";
import { useAppTexts } from "./texts";

export function ConnectionNotice() {
  const trouble = useStore(connection);
  const texts = useAppTexts();
  if (!trouble) return null;
  return (
    <p
      role="alert"
      className="pointer-events-none fixed inset-x-2 top-1.5 tall:top-3 z-20 mx-auto flex w-fit items-center gap-2.5 rounded-xl bg-ink px-4 py-2 text-page text-xs shadow-lg sm:text-sm"
    >
      <span className="size-3.5 shrink-0 animate-spin rounded-full border-2 border-current border-t-transparent" />
      {texts.connection[trouble]}
    </p>
  );
}
