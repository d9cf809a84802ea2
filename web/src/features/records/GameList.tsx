import { useState } from "react";
import type { RecordFile } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { describePlayers, describeResult, inOneLine } from "./describe";

const PAGE = 50;
/** A shorter list needs no search. */
const SEARCH_FROM = 8;

interface Props {
  file: RecordFile;
  /** Hidden, it keeps its search for when the person comes back. */
  hidden: boolean;
  onPick: (number: number) => void;
}

/** The games of a collection. */
export function GameList({ file, hidden, onPick }: Props) {
  const t = useTranslator();
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(PAGE);

  const terms = search.toLowerCase().split(/\s+/);
  const rows = file.games
    .map(({ number, info, result, moves, start }) => ({
      number,
      name: `${number}. ${describePlayers(info) || start.join(" ")}`,
      facts: inOneLine(
        t("records.moveCount", { count: moves }),
        describeResult(result, t),
        info.event,
        info.date,
      ),
    }))
    .filter(({ name, facts }) =>
      terms.every((it) => `${name} ${facts}`.toLowerCase().includes(it)),
    );

  return (
    <section hidden={hidden}>
      <h3 className="mb-1.5 font-medium text-sm">
        {t("records.pickGame", { count: file.games.length + file.unlisted })}
      </h3>
      {file.games.length >= SEARCH_FROM && (
        <input
          type="search"
          aria-label={t("records.search")}
          placeholder={t("records.search")}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          className="mb-1.5 h-10 w-full rounded-xl border border-edge px-3 placeholder:text-soft"
        />
      )}
      <ul className="-mx-2">
        {rows.slice(0, shown).map(({ number, name, facts }) => (
          <li key={number}>
            <button
              type="button"
              onClick={() => onPick(number)}
              className="flex w-full items-center gap-2 rounded-xl px-2 py-1.5 text-left text-sm hover:bg-well"
            >
              <span className="grid flex-1">
                <span className="wrap-anywhere font-medium">{name}</span>{" "}
                <span className="wrap-anywhere text-soft text-xs">{facts}</span>
              </span>
              <Icon name="right" className="size-4 text-soft" />
            </button>
          </li>
        ))}
      </ul>
      {rows.length === 0 && <p className="text-sm text-soft">{t("records.noMatch")}</p>}
      {rows.length > shown && (
        <Button className="mt-1.5 w-full" onClick={() => setShown(2 * shown)}>
          {t("records.showMore")}
        </Button>
      )}
      {file.unlisted > 0 && (
        <p className="text-sm text-soft">{t("records.unlisted", { count: file.unlisted })}</p>
      )}
    </section>
  );
}
