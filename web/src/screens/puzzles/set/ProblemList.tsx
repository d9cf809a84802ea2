import { useTranslator } from "../../../base/messages/messages";
import { Button } from "../../../base/ui/Button";
import { Dialog } from "../../../base/ui/Dialog";
import type { ProblemSet } from "./storedSet";

const LOOKS = {
  clean: "bg-accent text-on-accent",
  missed: "bg-alert-tint text-alert line-through",
  untried: "",
};

interface Props {
  set: ProblemSet;
  place: number;
  onPick: (place: number) => void;
  onOpen: () => void;
  onClose: () => void;
}

/** Every problem of the set by its number, with how its first try went. */
export function ProblemList({ set: { name, problems }, place, onPick, onOpen, onClose }: Props) {
  const t = useTranslator();
  const clean = problems.filter(({ result }) => result === "clean").length;
  const footer = <Button onClick={onOpen}>{t("puzzles.set.another")}</Button>;
  return (
    <Dialog title={t("puzzles.set.all")} onClose={onClose} footer={footer}>
      <p className="wrap-anywhere text-sm">
        <bdi className="block font-semibold">{name}</bdi>{" "}
        {t("puzzles.set.score", { clean, count: problems.length })}
      </p>
      <div className="grid grid-cols-5 gap-2 sm:grid-cols-8">
        {problems.map(({ number, result }, index) => (
          <Button
            key={number}
            aria-label={t(`puzzles.set.results.${result ?? "untried"}`, { number: index + 1 })}
            aria-current={index === place}
            className={`h-11 px-0 aria-[current=true]:ring-3 ring-gold ${LOOKS[result ?? "untried"]}`}
            onClick={() => onPick(index)}
          >
            {index + 1}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
