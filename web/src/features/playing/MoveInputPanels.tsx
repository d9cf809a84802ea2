import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { AimBar } from "../../board/AimBar";
import { ExplanationCard } from "../fouls/ExplanationCard";
import type { MoveInput } from "./useMoveInput";

interface Props {
  input: MoveInput;
  /** For the explanation, which by default does not shrink to nothing beside a board. */
  cardClass?: string;
  /** For the button that confirms an aim, if that plays no stone. */
  confirmLabel?: string | undefined;
}

/** What a touch on the board brings up: a ruling, or an aim to confirm. */
export function MoveInputPanels({ input, cardClass = "min-h-24", confirmLabel }: Props) {
  const t = useTranslator();
  const { aim, explanation } = input;
  const { point } = explanation;
  return (
    <>
      <ExplanationCard
        explanation={explanation}
        onClose={input.dismiss}
        className={cardClass}
        action={
          point &&
          input.mayPlay && (
            <Button onClick={() => input.confirm(point)}>{t("board.playAt", { point })}</Button>
          )
        }
      />
      {aim && (
        <AimBar
          aim={aim}
          size={input.size}
          label={confirmLabel}
          playable={input.canConfirm}
          onAim={input.setAim}
          onConfirm={input.confirm}
        />
      )}
    </>
  );
}
