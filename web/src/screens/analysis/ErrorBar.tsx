import { useTranslator } from "../../base/messages/messages";
import { IconButton } from "../../base/ui/Button";
import { describeOpenError } from "../../features/study/describeOpenError";
import type { BoardError } from "./boardStore";

/** On a phone it lies below the header, above the board. */
export function ErrorBar({ error, onClose }: { error: BoardError; onClose: () => void }) {
  const t = useTranslator();
  return (
    <div
      role="alert"
      className="narrow:fixed not-tall:fixed wide:not-tall:left-auto wide:not-tall:w-(--panel) inset-x-1 top-(--header) z-10 flex shrink-0 items-center gap-1 rounded-2xl bg-alert-tint wide:py-1.5 pr-1 pl-3.5 text-[0.8125rem]/snug shadow-card"
    >
      <p className="wrap-anywhere line-clamp-5 flex-1">
        {error === "unsaved" ? t("analysis.unsaved") : describeOpenError(error, t)}
      </p>
      <IconButton icon="close" label={t("app.close")} onClick={onClose} />
    </div>
  );
}
