import { useEffect, useState } from "react";
import { useStateFor } from "../../base/lib/useStateFor";
import { useTranslator } from "../../base/messages/messages";
import { type Route, showAddress } from "../../base/route";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import type { Filter } from "../../features/puzzles/progress";
import { progressStore, useProgress } from "../../features/puzzles/storage";
import { FilterDialog } from "./FilterDialog";
import { Download } from "./ModePage";
import { nextInTraining } from "./next";
import { RoundBoard } from "./RoundBoard";
import { useSeries } from "./useSeries";

/** One puzzle after another, at the player's rating. `route.rest` may name one to begin with. */
export function Training({ route }: { route: Route }) {
  const t = useTranslator();
  const { filter } = useProgress();
  const [choosing, setChoosing] = useState(false);
  const [start, setStart] = useStateFor(route, { linked: route.rest, unfit: new Set<string>() });
  const series = useSeries(start, async (situation) => {
    const linked = situation.shown.length === 0 && (await situation.collection.byId(start.linked));
    return linked || nextInTraining(situation, start.unfit);
  });
  const { round, loading } = series;
  useEffect(() => {
    if (round) showAddress(`#/puzzles/${round.puzzle.id}`);
  }, [round]);
  if (!round) return <Download mode="training" {...series} />;

  const choose = (filter: Filter) => {
    progressStore.change((progress) => ({ ...progress, filter }));
    setStart({ linked: "", unfit: new Set() });
    setChoosing(false);
  };
  const isUnknown = series.index === 0 && !loading && ![round.puzzle.id, ""].includes(start.linked);
  const isFiltered = filter.kind || filter.tag || filter.difficulty !== "normal";
  return (
    <RoundBoard
      mode="training"
      title={t("puzzles.modes.training.name")}
      round={round}
      loading={loading}
      alert={isUnknown && t("puzzles.notInCollection")}
      next={{ label: t("puzzles.next"), skip: t("puzzles.skip"), go: series.next }}
    >
      <Button
        look={isFiltered ? "primary" : undefined}
        className="w-10 px-0"
        aria-label={t("puzzles.choose")}
        title={t("puzzles.choose")}
        onClick={() => setChoosing(true)}
      >
        <Icon name="filter" />
      </Button>
      {choosing && (
        <FilterDialog
          initial={filter}
          player={round.player}
          parts={round.parts}
          onChoose={choose}
          onClose={() => setChoosing(false)}
        />
      )}
    </RoundBoard>
  );
}
