import { RENJU_OPENINGS } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { newGame } from "../../features/game/game";
import { linkTo } from "../../features/game/link";
import { DEFAULT_SETTINGS } from "../../features/game/settings";
import { Diagram } from "./Diagram";

/** Each family, with the letter that begins its codes. */
const FAMILIES = [
  ["direct", "D"],
  ["indirect", "I"],
] as const;

export function RenjuOpenings() {
  const t = useTranslator();
  return FAMILIES.map(([family, letter]) => (
    <section key={family} className="mt-6">
      <h3 className="font-semibold text-lg">{t(`rules.openings.${family}.title`)}</h3>
      <p className="text-sm text-soft">{t(`rules.openings.${family}.text`)}</p>
      <ul className="-mx-1.5 mt-2 grid grid-cols-[repeat(auto-fill,minmax(6rem,1fr))] sm:grid-cols-[repeat(auto-fill,minmax(8rem,1fr))]">
        {RENJU_OPENINGS.filter(({ code }) => code.startsWith(letter)).map((opening) => (
          <li key={opening.code}>
            <OpeningLink {...opening} />
          </li>
        ))}
      </ul>
    </section>
  ));
}

function OpeningLink({ code, moves }: (typeof RENJU_OPENINGS)[number]) {
  const t = useTranslator();
  const settings = { ...DEFAULT_SETTINGS, rule: "renju" } as const;
  const game = newGame({ settings, computer: null, actions: [...moves] });
  return (
    <a
      href={linkTo(game, null, "analysis")}
      className="flex flex-col-reverse gap-1.5 rounded-xl p-1.5 hover:bg-tint"
    >
      <span className="text-center text-[0.8125rem]/tight sm:text-sm">
        <span className="text-soft text-xs not-sm:block">{code}</span>{" "}
        <b className="font-semibold">{t(`renjuOpenings.${code}`)}</b>
      </span>{" "}
      <Diagram
        lines={5}
        label={t.list(moves)}
        stones={moves.map((point, index) => ({
          point,
          color: index % 2 ? "white" : "black",
          number: index + 1,
        }))}
        className="w-full"
      />
    </a>
  );
}
