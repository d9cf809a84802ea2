import { RULES } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { LessonCard } from "./LessonCard";
import { CHAPTERS } from "./lessons";
import { Protocols } from "./Protocols";

const TERMS = ["four", "openFour", "liveThree"] as const;

export default function RulesScreen() {
  const t = useTranslator();
  const terms = {
    winning: RULES.map((rule) => [t(`game.rules.${rule}`), t(`rules.variants.${rule}`)]),
    fouls: TERMS.map((term) => [t(`rules.terms.${term}.name`), t(`rules.terms.${term}.meaning`)]),
    legal: [],
  };

  return (
    <div className="mx-auto max-w-6xl px-5 pt-5 pb-10 sm:pt-8">
      <h1 className="font-bold text-3xl tracking-tight">{t("rules.title")}</h1>
      <p className="mt-2 max-w-2xl text-soft">{t("rules.intro")}</p>
      {(Object.keys(CHAPTERS) as (keyof typeof CHAPTERS)[]).map((chapter) => (
        <section key={chapter} className="mt-6 border-edge border-t pt-7">
          <h2 className="font-bold text-xl tracking-tight">
            {t(`rules.chapters.${chapter}.title`)}
          </h2>
          <p className="mt-1 max-w-2xl text-soft">{t(`rules.chapters.${chapter}.text`)}</p>
          {terms[chapter].length > 0 && (
            <dl className="mt-5 grid gap-3 sm:grid-cols-3">
              {terms[chapter].map(([term, meaning]) => (
                <div key={term} className="card px-4 py-3 text-sm">
                  <dt className="font-semibold">{term}</dt>
                  <dd className="text-soft">{meaning}</dd>
                </div>
              ))}
            </dl>
          )}
          <div className="mt-7 grid grid-cols-[repeat(auto-fill,minmax(15.5rem,1fr))] gap-x-7">
            {CHAPTERS[chapter].map((name) => (
              <LessonCard key={name} name={name} />
            ))}
          </div>
        </section>
      ))}
      <Protocols />
    </div>
  );
}
