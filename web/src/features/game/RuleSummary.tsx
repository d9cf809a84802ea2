import type { FoulKind, Settings } from "../../base/api/types";
import { defineTexts } from "../../base/messages/language";
import { useOpeningTexts } from "../opening/texts";
import { FOULS } from "./settings";
import { useGameTexts } from "./texts";

const useTexts = defineTexts({
  en: {
    short: { "double-three": "3-3", "double-four": "4-4", overline: "6+" } satisfies Record<
      FoulKind,
      string
    >,
    only: (kinds: string[]) => (kinds.length > 0 ? `${kinds.join(", ")} only` : "no fouls"),
    strict: "strict",
  },
  zh: {
    short: { "double-three": "三三", "double-four": "四四", overline: "长连" },
    only: (kinds) => (kinds.length > 0 ? `仅禁${kinds.join("、")}` : "不设禁手"),
    strict: "禁手判负",
  },
});

/** What sets a game apart from its rule as usually played, each in a word or two. */
export function useHouseRules(): (settings: Settings) => string[] {
  const texts = useTexts();
  return ({ rule, fouls, on_foul }) => {
    const terms: string[] = [];
    if (rule !== "renju") return terms;
    if (fouls.length < FOULS.length) terms.push(texts.only(fouls.map((kind) => texts.short[kind])));
    if (fouls.length > 0 && on_foul === "lose") terms.push(texts.strict);
    return terms;
  };
}

/** The rule in force, house rules included, in two short lines. */
export function RuleSummary({ settings }: { settings: Settings }) {
  const { rule, size, opening } = settings;
  const words = useGameTexts();
  const { names } = useOpeningTexts();
  const houseRules = useHouseRules();
  const board = `${size}×${size}`;
  const terms = [...(opening === "free" ? [] : [names[opening]]), ...houseRules(settings)];
  return (
    <span className="grid leading-tight">
      <span className="font-semibold text-ink text-sm/tight">
        {words.rules[rule]} {terms.length > 0 && board}
      </span>{" "}
      <span className="font-normal text-[0.6875rem] text-soft">{terms.join(" · ") || board}</span>
    </span>
  );
}
