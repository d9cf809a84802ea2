import { describeError } from "../../base/api/describeError";
import type { RequestError } from "../../base/api/questions";
import { useTranslator } from "../../base/messages/messages";
import { IconButton } from "../../base/ui/Button";
import { BadLink } from "../game/link";

export type Trouble = BadLink | RequestError | "unsaved";

export function useDescribeTrouble() {
  const t = useTranslator();
  return (trouble: Trouble) => {
    if (trouble === "unsaved") return t("study.unsaved");
    if (!(trouble instanceof BadLink))
      return t("study.cannotOpen", { cause: describeError(trouble, t) });
    return trouble.field === "v"
      ? t("study.newerLink")
      : t("study.badLink", { field: trouble.field });
  };
}

/** On a phone it covers the header, not the board. */
export function TroubleBar({ trouble, onClose }: { trouble: Trouble; onClose: () => void }) {
  const describe = useDescribeTrouble();
  const t = useTranslator();
  return (
    <div
      role="alert"
      className="narrow:fixed inset-x-1 top-0.5 z-10 flex shrink-0 items-center gap-1 rounded-2xl bg-alert-tint wide:py-1.5 pr-1 pl-3.5 text-[0.8125rem]/snug shadow-card"
    >
      <p className="wrap-anywhere line-clamp-5 flex-1">{describe(trouble)}</p>
      <IconButton icon="close" label={t("app.close")} onClick={onClose} />
    </div>
  );
}
