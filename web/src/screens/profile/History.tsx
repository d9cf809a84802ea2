import { useEffect, useState } from "react";
import { useStore } from "../../base/lib/store";
import { useTranslator } from "../../base/messages/messages";
import { importCount } from "../../base/storage/database";
import { Button } from "../../base/ui/Button";
import { type SavedGame, savedGames } from "../../features/game/savedGames";
import type { Profile } from "../../features/profile/profile";
import { HistoryRow } from "./HistoryRow";

const FIRST_COUNT = 12;

/** The games in this browser, the latest first. Only those that are listed are read. */
export function History({ profile }: { profile: Profile }) {
  const t = useTranslator();
  const imports = useStore(importCount);
  const [count, setCount] = useState(FIRST_COUNT);
  const [games, setGames] = useState<SavedGame[] | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: an import may have added games
  useEffect(() => void savedGames(count + 1).then(setGames), [count, imports]);

  return (
    <section className="card grid grid-cols-1 gap-2 p-2 sm:p-4 md:col-span-2">
      <h2 className="px-2 pt-1 font-bold text-lg">{t("profile.history.title")}</h2>
      {games?.length === 0 && (
        <p className="px-2 pb-2 text-sm text-soft">{t("profile.history.none")}</p>
      )}
      <ul className="grid grid-cols-1 gap-x-2 sm:grid-cols-2 lg:grid-cols-3">
        {games?.slice(0, count).map((saved) => (
          <HistoryRow
            key={saved.id}
            saved={saved}
            rated={profile.results.get(saved.game.ratingKey ?? "")}
          />
        ))}
      </ul>
      {games && games.length > count && (
        <Button onClick={() => setCount(count * 2)}>{t("ui.older")}</Button>
      )}
    </section>
  );
}
