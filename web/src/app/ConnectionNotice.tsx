import { connection } from "../api/ask";
import { useStore } from "../lib/store";
import { Spinner } from "../ui/Spinner";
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
      <Spinner className="" />
      {texts.connection[trouble]}
    </p>
  );
}
