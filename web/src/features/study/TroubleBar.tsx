import type { Refused } from "../../base/api/questions";
import { useAppTexts } from "../../base/messages/texts";
import { IconButton } from "../../base/ui/Button";
import { BadLink } from "../game/link";
import { useGameTexts } from "../game/texts";
import { useStudyTexts } from "./texts";

export type Trouble = BadLink | Refused | "unsaved";

export function useDescribeTrouble() {
  const texts = useStudyTexts();
  const words = useGameTexts();
  return (trouble: Trouble) => {
    if (trouble === "unsaved") return texts.unsaved;
    if (!(trouble instanceof BadLink)) return texts.cannotOpen(words.refusal(trouble));
    return trouble.field === "v" ? texts.newerLink : texts.badLink(trouble.field);
  };
}

/** On a phone it covers the header, not the board. */
export function TroubleBar({ trouble, onClose }: { trouble: Trouble; onClose: () => void }) {
  const describe = useDescribeTrouble();
  const { close } = useAppTexts();
  return (
    <div
      role="alert"
      className="narrow:fixed inset-x-1 top-0.5 z-10 flex shrink-0 items-center gap-1 rounded-2xl bg-alert-tint wide:py-1.5 pr-1 pl-3.5 text-[0.8125rem]/snug shadow-card"
    >
      <p className="wrap-anywhere line-clamp-5 flex-1">{describe(trouble)}</p>
      <IconButton icon="close" label={close} onClick={onClose} />
    </div>
  );
}
