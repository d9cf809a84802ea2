import { useId } from "react";
import { type FoulKind, OPENING_SIZES, type Settings } from "../../base/api/types";
import { defineTexts } from "../../base/messages/language";
import { Choice } from "../../base/ui/Choice";
import { Switch } from "../../base/ui/Switch";
import { OpeningField } from "./OpeningField";
import { FOULS } from "./settings";
import { useGameTexts } from "./texts";

const useTexts = defineTexts({
  en: {
    rule: "Rule",
    size: "Board size",
    fouls: "Forbidden to Black",
    overlineWins: "With overline off, Black’s six or more wins.",
    strict: "Strict: a foul loses the game",
  },
  zh: {
    rule: "规则",
    size: "棋盘大小",
    fouls: "黑方禁手",
    overlineWins: "关闭长连禁手后，黑方长连也算胜。",
    strict: "严格模式：走禁手即判负",
  },
});

/** The fields for a game's rule, fouls, opening protocol and size. */
export function SettingsFields(props: {
  settings: Settings;
  onChange: (settings: Settings) => void;
  /** For a board on which no game is played from the start. */
  withoutOpening?: boolean;
}) {
  const texts = useTexts();
  const words = useGameTexts();
  const id = useId();
  const { settings } = props;
  const change = (part: Partial<Settings>) => props.onChange({ ...settings, ...part });
  const toggle = (toggled: FoulKind) =>
    change({ fouls: FOULS.filter((kind) => settings.fouls.includes(kind) !== (kind === toggled)) });

  return (
    <>
      <Choice
        label={texts.rule}
        options={words.rules}
        value={settings.rule}
        onChange={(rule) => change({ rule })}
        note={words.ruleNotes[settings.rule]}
      />
      {settings.rule === "renju" && (
        <fieldset className="-mb-2">
          <legend className="mb-1 font-medium text-sm">{texts.fouls}</legend>
          <div className="flex flex-wrap gap-x-4">
            {FOULS.map((kind) => (
              <label key={kind} className="flex min-h-9 items-center gap-1.5 text-sm">
                <input
                  type="checkbox"
                  className="size-4 accent-accent"
                  checked={settings.fouls.includes(kind)}
                  onChange={() => toggle(kind)}
                />
                <span className="first-letter:uppercase">{words.fouls[kind]}</span>
              </label>
            ))}
          </div>
          {!settings.fouls.includes("overline") && (
            <p className="text-[0.8125rem] text-soft">{texts.overlineWins}</p>
          )}
          <Switch
            label={texts.strict}
            checked={settings.on_foul === "lose"}
            onChange={(strict) => change({ on_foul: strict ? "lose" : "refuse" })}
          />
        </fieldset>
      )}
      {!props.withoutOpening && <OpeningField settings={settings} onChange={props.onChange} />}
      <div className="-mb-3 flex items-center justify-between font-medium text-sm">
        <label htmlFor={id}>{texts.size}</label>
        <select
          id={id}
          className="h-10 rounded-xl border-well border-r-8 bg-well pr-1 pl-3"
          value={settings.size}
          onChange={(event) => change({ size: Number(event.target.value) })}
        >
          {OPENING_SIZES[settings.opening].map((size) => (
            <option key={size} value={size}>{`${size} × ${size}`}</option>
          ))}
        </select>
      </div>
    </>
  );
}
