import { useId, useState } from "react";
import { LEVELS } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Choice } from "../../base/ui/Choice";
import { OPPONENT_IDS, opponentById, type Strength } from "../game/computer";
import { describeComputer, describeLevel } from "../game/describe";
import { standingAgainst, useProfile } from "../profile/profile";
import { Face } from "./Face";
import { Medal, StarAdvice } from "./Medal";

interface Props {
  value: Strength;
  onChange: (strength: Strength) => void;
}

/** The ladder of opponents, weakest first, with the classic levels folded away below it. */
export function OpponentPicker({ value, onChange }: Props) {
  const t = useTranslator();
  const id = useId();
  const profile = useProfile();
  const [beganWithLevel] = useState(value.level !== undefined);
  const level = value.level === undefined ? null : describeLevel(value.level, t);

  return (
    <div className="grid gap-1">
      <fieldset className="min-w-0" aria-describedby={id}>
        <legend className="sr-only">{t("newGame.ladder")}</legend>
        {/* It keeps its height, so that no face moves from under the finger. */}
        <p id={id} className="mb-1 min-h-15 text-[0.8125rem]/5 text-soft sm:min-h-10">
          <b className="block font-semibold text-base/5 text-ink">{describeComputer(value, t)}</b>{" "}
          {value.opponent ? t(`opponents.${value.opponent}.line`) : t("newGame.ladder")}
        </p>
        <div className="-mx-1 grid grid-cols-4 sm:grid-cols-8">
          {OPPONENT_IDS.map((opponent) => (
            <label
              key={opponent}
              className="relative grid justify-items-center rounded-xl py-1 text-xs/4 outline-accent before:absolute before:inset-x-0 before:top-6.5 before:h-0.5 before:bg-edge first:before:left-1/2 last:before:right-1/2 hover:bg-well has-checked:bg-tint has-checked:ring-2 has-checked:ring-accent has-checked:ring-inset has-checked:before:hidden has-focus-visible:outline-2"
            >
              <input
                type="radio"
                name={id}
                className="absolute inset-0 z-1 cursor-pointer appearance-none outline-none"
                checked={opponent === value.opponent}
                onChange={() => onChange({ opponent })}
              />
              <Face opponent={opponent} className="relative size-11" />
              <span className="font-semibold">{t(`opponents.${opponent}.name`)}</span>{" "}
              <span className="text-[0.6875rem]/3 text-soft tabular-nums">
                {opponentById(opponent).rating}
              </span>{" "}
              <Medal
                mark={standingAgainst(profile, opponent).mark}
                className="absolute top-1 left-1/2 ml-2.5 size-4"
              />
            </label>
          ))}
        </div>
      </fieldset>
      {profile.results.size > 0 && <StarAdvice className="mt-1" />}
      <details open={beganWithLevel} className="not-open:-mb-2">
        <summary className="cursor-pointer py-2 font-medium text-sm text-soft">
          {t("newGame.classicLevels")}
        </summary>
        <Choice
          label={t("newGame.level")}
          options={Object.fromEntries(LEVELS.map(({ number }) => [number, number]))}
          value={`${value.level ?? 0}`}
          onChange={(level) => onChange({ level: Number(level) })}
          note={
            level && (
              <>
                <b className="font-semibold text-ink">{level.name}</b> · {level.description}
              </>
            )
          }
        />
      </details>
    </div>
  );
}
