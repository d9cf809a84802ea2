import { RULES } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { LessonCard } from "./LessonCard";
import { CASES } from "./lessons";

const TERMS = ["four", "openFour", "liveThree"] as const;

/** A section's definitions, and a board to play for each of its cases. */
export function Cases({ section }: { section: keyof typeof CASES }) {
  const t = useTranslator();
  const definitions = {
    winning: RULES.map((rule) => [t(`game.rules.${rule}`), t(`rules.variants.${rule}`)]),
    fouls: TERMS.map((term) => [t(`rules.terms.${term}.name`), t(`rules.terms.${term}.meaning`)]),
    "look-alikes": [],
  }[section];

  return (
    <>
      {definitions.length > 0 && (
        <dl className="mt-5 grid gap-3 sm:grid-cols-3">
          {definitions.map(([term, meaning]) => (
            <div key={term} className="card px-4 py-3 text-sm">
              <dt className="font-semibold">{term}</dt>
              <dd className="text-soft">{meaning}</dd>
            </div>
          ))}
        </dl>
      )}
      <p className="mt-6 font-medium text-accent text-sm">{t("rules.playable")}</p>
      <div className="mt-4 grid grid-cols-1 gap-x-6 min-[34rem]:grid-cols-2 xl:grid-cols-4">
        {CASES[section].map((name) => (
          <LessonCard key={name} name={name} />
        ))}
      </div>
    </>
  );
}
