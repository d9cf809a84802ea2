import { useId, useRef, useState } from "react";
import { defineTexts } from "../messages/language";
import { Button } from "./Button";

const useTexts = defineTexts({
  en: { copy: "Copy", copied: "Copied" },
  zh: { copy: "复制", copied: "已复制" },
});

/** A line of text with a button that copies it. */
export function CopyField({ label, text }: { label: string; text: string }) {
  const texts = useTexts();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  // `navigator.clipboard` does not exist on a club's plain HTTP. If this fails too, the text is
  // left selected for the user to copy.
  const copy = () => {
    input.current?.select();
    if (document.execCommand("copy")) setCopied(text);
  };

  return (
    <div>
      <label htmlFor={id} className="mb-1.5 block font-medium text-sm">
        {label}
      </label>
      <div className="flex gap-2">
        <input
          id={id}
          ref={input}
          readOnly
          value={text}
          className="min-w-0 flex-1 truncate rounded-xl border border-edge px-3 text-sm text-soft"
        />
        <Button onClick={copy} className="w-20" aria-describedby={id} aria-live="polite">
          {copied === text ? texts.copied : texts.copy}
        </Button>
      </div>
    </div>
  );
}
