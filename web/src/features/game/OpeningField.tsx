import { useId, useState } from "react";
import { OPENING_SIZES, type Opening, type Settings } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { DEFAULT_SETTINGS, OPENING_GROUPS, protocolsOf } from "./settings";

interface Props {
  settings: Settings;
  onChange: (settings: Settings) => void;
}

/**
 * Chooses a protocol, from a list that says what each is for, which a `select` has no room to do.
 * One that does not fit the board brings the usual board with it.
 */
export function OpeningField({ settings, onChange }: Props) {
  const t = useTranslator();
  const id = useId();
  const [listed, setListed] = useState(false);
  const choose = (opening: Opening) => {
    const fits = OPENING_SIZES[opening].includes(settings.size);
    onChange({ ...settings, opening, size: fits ? settings.size : DEFAULT_SETTINGS.size });
  };
  const option = (opening: Opening) => (
    <label
      key={opening}
      className="flex gap-2.5 rounded-xl px-2.5 py-1.5 text-sm hover:bg-well has-checked:bg-tint"
    >
      <input
        type="radio"
        name={id}
        className="mt-0.5 size-4 shrink-0 accent-accent"
        aria-label={t(`opening.names.${opening}`)}
        aria-describedby={`${id}-${opening}`}
        checked={opening === settings.opening}
        onChange={() => choose(opening)}
      />
      <span className="grid font-medium">
        {t(`opening.names.${opening}`)}
        <span id={`${id}-${opening}`} className="font-normal text-[0.8125rem] text-soft">
          {t(`settings.openings.purposes.${opening}`)}
        </span>
      </span>
    </label>
  );

  return (
    <div className="-mb-2">
      <div className="flex items-center justify-between font-medium text-sm">
        <span id={id}>{t("opening.title")}</span>
        <Button
          id={`${id}-button`}
          aria-labelledby={`${id} ${id}-button`}
          aria-expanded={listed}
          className="pr-2"
          onClick={() => setListed(!listed)}
        >
          {t(`opening.names.${settings.opening}`)}
          <Icon name={listed ? "up" : "down"} className="size-4" />
        </Button>
      </div>
      {listed && (
        <div role="radiogroup" aria-labelledby={id} className="mt-1">
          {option("free")}
          {OPENING_GROUPS.map((group) => (
            <fieldset key={group}>
              <legend className="px-2.5 pt-2 pb-0.5 font-semibold text-soft text-xs">
                {t(`settings.openings.groups.${group}`)}
              </legend>
              {protocolsOf(group).map(option)}
            </fieldset>
          ))}
        </div>
      )}
      <p hidden={settings.opening === "free"} className="mt-1 text-[0.8125rem] text-soft">
        {t(`settings.openings.notes.${settings.opening}`)}
      </p>
    </div>
  );
}
