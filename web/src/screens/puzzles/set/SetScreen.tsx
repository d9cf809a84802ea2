import { useState } from "react";
import { useTranslator } from "../../../base/messages/messages";
import { useStoredValue } from "../../../base/storage/StoredValue";
import { Button } from "../../../base/ui/Button";
import type { RecordInput } from "../../../features/records/files";
import { useDropAndPaste } from "../../../features/records/useDropAndPaste";
import { ModePage } from "../ModePage";
import { OpenSetDialog } from "./OpenSetDialog";
import { SetBoard } from "./SetBoard";
import { openSet, storedSet } from "./storedSet";

/** The open set of problems, or the offer to open one. */
export default function SetScreen() {
  const t = useTranslator();
  const set = useStoredValue(storedSet)?.set;
  const [input, setInput] = useState<RecordInput | null>(null);
  const [opened, setOpened] = useState(0);
  useDropAndPaste(setInput);

  return (
    <>
      {set && <SetBoard key={opened} set={set} onOpen={() => setInput("")} />}
      {set === null && (
        <ModePage mode="set" title={t("puzzles.modes.set.name")}>
          <p className="text-balance">{t("puzzles.set.how")}</p>
          <Button look="primary" className="px-6" onClick={() => setInput("")}>
            {t("puzzles.set.choose")}
          </Button>
          <p className="text-balance text-sm text-soft">{t("puzzles.set.orDrop")}</p>
        </ModePage>
      )}
      {input !== null && (
        <OpenSetDialog
          input={input}
          replaces={!!set}
          onInput={setInput}
          onOpen={(set) => {
            openSet(set);
            setOpened(opened + 1);
            setInput(null);
          }}
          onClose={() => setInput(null)}
        />
      )}
    </>
  );
}
