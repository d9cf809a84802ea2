import { useState } from "react";
import type { View } from "../../base/api/types";
import { useShortcuts } from "../../base/lib/useShortcuts";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { Tool, Tools } from "../../base/ui/Tool";
import { AimBar } from "../../board/AimBar";
import { BoardLayout } from "../../board/BoardLayout";
import { describeAction, describeOutcome } from "../../features/game/describe";
import { PlayerNames } from "../../features/game/PlayerNames";
import { opposite } from "../../features/game/view";
import type { Offer } from "../../features/records/files";
import { OpenDialog } from "../../features/records/OpenDialog";
import { SaveDialog } from "../../features/records/SaveDialog";
import { useOffers } from "../../features/records/useOffers";
import { useAnnounced } from "../../features/study/parts";
import { Stepper } from "../../features/study/Stepper";
import { TroubleBar } from "../../features/study/TroubleBar";
import { AnalysisBoard } from "./AnalysisBoard";
import { BoardsDialog, type Task } from "./BoardsDialog";
import { Gauge } from "./Gauge";
import { Insight, ThreatList } from "./Insight";
import { MoveTools } from "./MoveTools";
import { NewBoardDialog } from "./NewBoardDialog";
import type { Notebook, Page } from "./notebook";
import { pathTo, ROOT, siblingOf } from "./tree";
import { useBench } from "./useBench";
import { Variations } from "./Variations";

/** Where space is short, the tree takes the place of the lines and the tools. */
const FOLDED = "narrow:hidden not-tall:hidden";
const UNFOLDED_ONLY = "hidden wide:tall:flex";

interface Props {
  notebook: Notebook;
  page: Page;
  onEdit: (from: View | undefined) => void;
}

export function Workbench({ notebook, page, onEdit }: Props) {
  const t = useTranslator();
  const { tree, node, end, trouble } = page;
  const bench = useBench(notebook, page);
  const { view, live, aim, solver, engine, overlay, game } = bench;
  const [task, setTask] = useState<Task | null>(null);
  const [treeShown, showTree] = useState(false);
  const [offer, setOffer] = useState<Offer>("");
  const close = () => setTask(null);
  useOffers((offer) => {
    setOffer(offer);
    setTask("open");
  });

  useShortcuts({
    ArrowUp: () => notebook.goTo(siblingOf(tree, node, -1)),
    ArrowDown: () => notebook.goTo(siblingOf(tree, node, 1)),
    Delete: () => notebook.prune(),
    "Ctrl+z": () => notebook.undo(),
    "Ctrl+y": () => notebook.redo(),
    "Ctrl+Shift+z": () => notebook.redo(),
    Escape() {
      if (!aim && !bench.pinned) solver.close();
      bench.setAim(null);
      bench.pin(null);
    },
  });

  const line = [ROOT, ...pathTo(tree, end)];
  const { comment } = tree.nodes[node] ?? {};
  const last = game.actions.at(-1);
  const move = last ? `${game.actions.length}. ${describeAction(last, t)}` : t("study.start");
  const mover = view && last && !view.outcome ? t(`game.colors.${opposite(view.turn)}`) : "";
  const ending = view?.outcome ? describeOutcome(view.outcome, t) : [];
  useAnnounced(view && [`${mover} ${move}`.trim(), ...ending].join(". "));

  return (
    <BoardLayout
      top={
        <>
          <PlayerNames heading={game.heading} blackSeat="first" />
          <Gauge bench={bench} tree={tree} onRule={() => setTask("new")} />
        </>
      }
      board={<AnalysisBoard bench={bench} tree={tree} node={node} />}
    >
      <h1 className="sr-only top-0">{t("study.title")}</h1>
      {trouble && <TroubleBar trouble={trouble} onClose={() => notebook.dismiss()} />}
      <div
        className={`min-h-0 flex-1 wide:tall:min-h-38 wide:tall:flex-none overflow-y-auto wide:tall:rounded-2xl wide:tall:bg-card wide:tall:p-2 wide:tall:shadow-card ${treeShown ? FOLDED : ""}`}
      >
        {comment && (
          <button
            type="button"
            onClick={() => showTree(true)}
            className="block wide:tall:hidden h-6 w-full truncate px-1.5 text-left text-[0.8125rem] italic"
          >
            {comment}
          </button>
        )}
        <Insight bench={bench} />
        <ThreatList bench={bench} />
      </div>
      <div
        className={`card min-h-0 flex-1 flex-col p-1 tall:p-2 ${treeShown ? "flex" : UNFOLDED_ONLY}`}
      >
        <Variations tree={tree} node={node} notebook={notebook} />
        <MoveTools page={page} notebook={notebook} />
      </div>
      {aim && (
        <AimBar
          aim={aim}
          size={tree.settings.size}
          playable={bench.isFree(aim)}
          onAim={bench.setAim}
          onConfirm={bench.play}
        />
      )}
      <Stepper
        step={line.indexOf(node)}
        end={line.length - 1}
        onStep={(step) => notebook.goTo(line[step] ?? ROOT)}
        className={aim ? FOLDED : ""}
      >
        <Button
          className="wide:tall:hidden min-h-9 gap-1 px-2.5"
          aria-expanded={treeShown}
          onClick={() => showTree(!treeShown)}
        >
          <span className="text-soft">{t("study.moves")}</span> {last && move}
          <Icon name={treeShown ? "down" : "up"} className="size-4" />
        </Button>
        <span className="hidden wide:tall:inline font-medium text-soft tabular-nums">{move}</span>
      </Stepper>
      <Tools className={treeShown ? FOLDED : ""}>
        <Tool icon="gauge" aria-pressed={engine.on} onClick={engine.toggle}>
          {t("study.engine")}
        </Tool>
        <Tool
          icon="eye"
          aria-pressed={overlay.on}
          title={t("study.threatsTitle")}
          onClick={overlay.toggle}
        >
          {t("study.threats")}
        </Tool>
        <Tool
          icon="target"
          aria-pressed={solver.quest?.kind === "win"}
          title={t("study.findWinTitle")}
          disabled={!live && !solver.quest}
          onClick={() => solver.toggle("win")}
        >
          {t("study.findWin")}
        </Tool>
        <Tool
          icon="guard"
          aria-pressed={solver.quest?.kind === "defences"}
          title={t("study.defendTitle")}
          disabled={!live}
          onClick={() => solver.toggle("defences")}
        >
          {t("study.defend")}
        </Tool>
        <Tool icon="pencil" title={t("study.editTitle")} onClick={() => onEdit(bench.shown)}>
          {t("study.edit")}
        </Tool>
        <Tool icon="more" onClick={() => setTask("more")}>
          {t("study.more")}
        </Tool>
      </Tools>

      {task === "more" && (
        <BoardsDialog notebook={notebook} page={page} bench={bench} onTask={setTask} />
      )}
      {task === "new" && <NewBoardDialog notebook={notebook} tree={tree} onClose={close} />}
      {task === "save" && <SaveDialog from={{ tree }} at={node} onClose={close} />}
      {task === "open" && (
        <OpenDialog
          offer={offer}
          onOffer={setOffer}
          onOpen={(record) => {
            notebook.adopt(record.tree);
            setOffer("");
            close();
          }}
          onClose={close}
        />
      )}
    </BoardLayout>
  );
}
