import { useId } from "react";
import { OPENING_SIZES, type Opening, type Settings } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { DEFAULT_SETTINGS, OPENING_GROUPS, protocolsOf } from "./settings";

interface Props {
  settings: Settings;
  onChange: (settings: Settings) => void;
}

/** Chooses a protocol. One that does not fit the board brings the usual board with it. */
export function OpeningField({ settings, onChange }: Props) {
  const t = useTranslator();
  const id = useId();
  const choose = (opening: Opening) => {
    const fits = OPENING_SIZES[opening].includes(settings.size);
    onChange({ ...settings, opening, size: fits ? settings.size : DEFAULT_SETTINGS.size });
  };
  const option = (opening: Opening) => (
    <option key={opening} value={opening}>
      {t(`opening.names.${opening}`)}
    </option>
  );

  return (
    <div className="-mb-2">
      <div className="flex items-center justify-between font-medium text-sm">
        <label htmlFor={id}>{t("opening.title")}</label>
        <select
          id={id}
          aria-describedby={`${id}-note`}
          className="h-10 rounded-xl border-well border-r-8 bg-well pr-1 pl-3"
          value={settings.opening}
          onChange={(event) => choose(event.target.value as Opening)}
        >
          {option("free")}
          {OPENING_GROUPS.map((group) => (
            <optgroup key={group} label={t(`opening.groups.${group}`)}>
              {protocolsOf(group).map(option)}
            </optgroup>
          ))}
        </select>
      </div>
      <p
        id={`${id}-note`}
        hidden={settings.opening === "free"}
        className="mt-1 text-[0.8125rem] text-soft"
      >
        {t(`opening.notes.${settings.opening}`)}
      </p>
    </div>
  );
}
