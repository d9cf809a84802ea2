import { useState } from "react";
import type { TimeControl } from "../../base/api/online-types";
import { useTranslator } from "../../base/messages/messages";
import { Choice } from "../../base/ui/Choice";
import { describeClock } from "./describe";
import { shortClock, typedClock } from "./timeControl";

const PRESETS = ["3+2", "5+3", "10+5", "20+10"];

/** A clock, none, or numbers that make no clock. */
export type ClockChoice = TimeControl | null | "invalid";

interface Props {
  initial: TimeControl | null;
  value: ClockChoice;
  /** What it means to play without a clock. */
  noteWithout?: string;
  onChange: (clock: ClockChoice) => void;
}

export function ClockField({ initial, value, noteWithout, onChange }: Props) {
  const t = useTranslator();
  const short = initial ? shortClock(initial) : "none";
  const [option, setOption] = useState(!initial || PRESETS.includes(short) ? short : "custom");
  const split = (clock: string) => {
    const [minutes = "", seconds = ""] = clock.split("+");
    return { minutes, increment: seconds };
  };
  const [typed, setTyped] = useState(split(initial ? short : "15+10"));

  const change = (option: string, custom: typeof typed) => {
    setOption(option);
    setTyped(custom);
    const { minutes, increment } = option === "custom" ? custom : split(option);
    onChange(option === "none" ? null : typedClock(minutes, increment));
  };
  const note =
    value === "invalid" ? (
      <span role="alert" className="text-alert">
        {t("settings.clock.invalid")}
      </span>
    ) : value ? (
      describeClock(value, t)
    ) : (
      noteWithout
    );

  return (
    // Where the six choices may not fit one row, they make two equal ones.
    <div className="grid gap-2 max-[26rem]:[&_fieldset_label]:basis-1/3">
      <Choice
        label={t("settings.clock.title")}
        options={{
          none: t("settings.clock.none"),
          ...Object.fromEntries(PRESETS.map((preset) => [preset, preset])),
          custom: <span className="px-1.5">{t("settings.clock.custom")}</span>,
        }}
        value={option as "none" | "custom"}
        onChange={(option) => change(option, typed)}
        note={note}
      />
      {option === "custom" && (
        <div className="grid grid-cols-2 gap-2">
          {(["minutes", "increment"] as const).map((part) => (
            <label key={part} className="grid content-end gap-1 text-[0.8125rem]">
              {part === "minutes" ? t("settings.clock.minutes") : t("settings.clock.increment")}
              <input
                className="field"
                inputMode="decimal"
                maxLength={8}
                value={typed[part]}
                onChange={(event) => change(option, { ...typed, [part]: event.target.value })}
              />
            </label>
          ))}
        </div>
      )}
    </div>
  );
}
