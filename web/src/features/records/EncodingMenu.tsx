import { useEffect, useId, useRef } from "react";
import { useTranslator } from "../../base/messages/messages";

const ENCODINGS = [
  "utf-8",
  "gbk",
  "big5",
  "shift_jis",
  "euc-kr",
  "windows-1252",
  "windows-1250",
  "windows-1251",
] as const;

interface Props {
  value?: string;
  /** Whether the game cannot be read until another is chosen. */
  needed: boolean;
  /** Some of the file's text, in which the right encoding can be recognised. */
  sample: string | null;
  onChange: (encoding?: string) => void;
}

/** The encoding of a file's text. It takes the focus when a choice is needed. */
export function EncodingMenu({ value, needed, sample, onChange }: Props) {
  const t = useTranslator();
  const id = useId();
  const menu = useRef<HTMLSelectElement>(null);
  useEffect(() => {
    if (needed) menu.current?.focus();
  }, [needed]);

  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center justify-between gap-3 font-medium text-sm">
        <label htmlFor={id} className="shrink-0">
          {t("records.encoding")}
        </label>
        <select
          id={id}
          ref={menu}
          aria-invalid={needed}
          className="h-10 min-w-0 rounded-xl border-well border-r-8 bg-well pr-1 pl-3 aria-invalid:ring-2 aria-invalid:ring-alert"
          value={value ?? ""}
          onChange={(event) => onChange(event.target.value || undefined)}
        >
          <option value="">{t("records.encodings.declared")}</option>
          {ENCODINGS.map((encoding) => (
            <option key={encoding} value={encoding}>
              {t(`records.encodings.${encoding}`)}
            </option>
          ))}
        </select>
      </div>
      {sample && (
        <figure className="rounded-xl border border-edge px-3 py-2">
          <figcaption className="text-soft text-xs">{t("records.sample")}</figcaption>
          <p data-excerpt className="line-clamp-3 break-all text-sm">
            {sample}
          </p>
        </figure>
      )}
    </div>
  );
}
