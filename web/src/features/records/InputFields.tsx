import { useRef } from "react";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import type { RecordInput } from "./files";

interface Props {
  input: RecordInput;
  onInput: (input: RecordInput) => void;
}

/** A button that chooses a file, and until one is chosen a field for pasted text. */
export function InputFields({ input, onInput }: Props) {
  const t = useTranslator();
  const picker = useRef<HTMLInputElement>(null);
  const typed = typeof input === "string";
  return (
    <div className="flex flex-col gap-3">
      <div className="flex items-center gap-3">
        <Button onClick={() => picker.current?.click()}>{t("records.chooseFile")}</Button>
        <span className={`min-w-0 text-sm ${typed ? "text-soft" : "wrap-anywhere font-medium"}`}>
          {typed ? t("records.orDrop") : input.name}
        </span>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) onInput(file);
            // So that the same file, once corrected, can be chosen again.
            target.value = "";
          }}
        />
      </div>
      {typed && (
        <textarea
          aria-label={t("records.paste")}
          placeholder={t("records.pasteExample")}
          rows={3}
          spellCheck={false}
          autoCapitalize="off"
          value={input}
          onChange={(event) => onInput(event.target.value)}
          className="resize-none rounded-xl border border-edge px-3 py-2 placeholder:text-soft"
        />
      )}
    </div>
  );
}
