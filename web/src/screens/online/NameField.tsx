import { MAX_NAME_CHARS } from "../../base/api/online-types";
import { useTranslator } from "../../base/messages/messages";

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }) {
  const t = useTranslator();
  return (
    <label className="flex items-center justify-between gap-4 font-medium text-sm">
      <span className="shrink-0">{t("online.name")}</span>
      <input
        className="field max-w-56"
        value={name}
        placeholder={t("online.optional")}
        maxLength={MAX_NAME_CHARS}
        autoComplete="nickname"
        dir="auto"
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}
