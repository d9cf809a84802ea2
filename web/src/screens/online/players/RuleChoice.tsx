import { RULES, type Rule } from "../../../base/api/types";
import { useTranslator } from "../../../base/messages/messages";
import { Choice, labelled } from "../../../base/ui/Choice";

export function ruleIn(query: URLSearchParams): Rule | undefined {
  return RULES.find((rule) => rule === query.get("rule"));
}

/** Each rule has its own ratings, and its own address. */
export function RuleChoice({ rule, linkTo }: { rule: Rule; linkTo: (rule: Rule) => string }) {
  const t = useTranslator();
  return (
    <div className="[&_legend]:sr-only">
      <Choice
        label={t("online.rule")}
        options={labelled(RULES, (rule) => t(`game.rules.${rule}`))}
        value={rule}
        onChange={(rule) => location.replace(linkTo(rule))}
      />
    </div>
  );
}
