import { useTranslator } from "../../base/messages/messages";
import { Cross } from "../../board/marks";
import { LessonLink } from "../../features/coach/LessonLink";
import { opposite } from "../../features/game/view";
import { Diagram } from "./Diagram";
import { glossaryEntries } from "./entries";
import { EXAMPLE_LINES, type Example } from "./examples";
import { linkToSection } from "./sections";

export function Glossary() {
  const t = useTranslator();
  return (
    <dl className="mt-5 gap-x-3 lg:columns-2">
      {glossaryEntries(t).map(({ term, meaning, kind, example, more }) => (
        <div
          key={term}
          className="card mb-3 grid break-inside-avoid grid-cols-[minmax(0,1fr)_auto] grid-rows-[auto_1fr] p-3 pl-4"
        >
          <dt className="font-bold font-display">{term}</dt>
          <dd className="col-start-1 text-sm text-soft">
            {meaning}{" "}
            {kind && (
              <span className="whitespace-nowrap font-medium text-accent">
                <LessonLink kind={kind}>
                  {t("rules.toLesson")}
                  <span className="sr-only"> {term}</span>
                </LessonLink>
              </span>
            )}
            {more && (
              <a
                className="whitespace-nowrap font-medium text-accent underline"
                href={linkToSection(more)}
              >
                {t("rules.see", { section: t(`rules.sections.${more}.name`) })}
              </a>
            )}
          </dd>
          {example && (
            <dd className="col-start-2 row-[1/3] pl-3">
              <Picture {...example} />
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}

function Picture({ stones, color, moves, forbidden }: Example) {
  const t = useTranslator();
  const played = moves.map((point, index) => ({
    point,
    color: index % 2 ? opposite(color) : color,
    number: index + 1,
  }));
  const own = stones.filter((stone) => stone.color === color).map(({ point }) => point);
  return (
    <Diagram
      lines={EXAMPLE_LINES}
      stones={[...stones, ...played]}
      label={t("rules.example", { color, stones: t.list(own), moves: t.list(moves) })}
      className="w-28 min-[22.5rem]:w-32 sm:w-36"
    >
      {forbidden.map((point) => (
        <Cross key={point} name="forbidden" point={point} tone="red" />
      ))}
    </Diagram>
  );
}
