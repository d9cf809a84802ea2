import { useState } from "react";
import type { View } from "../../base/api/types";
import { useShortcuts } from "../../base/lib/useShortcuts";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { Tool, Tools } from "../../base/ui/Tool";
import { useAnnounced } from "../../base/ui/useAnnounced";
import { BoardLayout } from "../../board/BoardLayout";
import { describeAction, describeOutcome } from "../../features/game/describe";
import { PlayerNames } from "../../features/game/PlayerNames";
import { opposite } from "../../features/game/view";
import { MoveInputPanels } from "../../features/playing/MoveInputPanels";
import { OpenDialog, SaveDialog } from "../../features/records/dialogs";
import type { RecordInput } from "../../features/records/files";
import { useDropAndPaste } from "../../features/records/useDropAndPaste";
import { Stepper } from "../../features/study/Stepper";
import { AnalysisBoard } from "./AnalysisBoard";
import { BoardsDialog, type DialogName } from "./BoardsDialog";
import type { BoardStore, OpenBoard } from "./boardStore";
import { ErrorBar } from "./ErrorBar";
import { EvaluationBar } from "./EvaluationBar";
import { MoveTools } from "./MoveTools";
import { NewBoardDialog } from "./NewBoardDialog";
import { PositionReport } from "./PositionReport";
import { ThreatList } from "./ThreatList";
import { pathTo, ROOT, siblingOf } from "./tree";
import { useAnalysis } from "./useAnalysis";
import { Variations } from "./Variations";

/** Where space is short, the tree takes the place of the lines and the tools. */
const FOLDED = "narrow:hidden not-tall:hidden";
const UNFOLDED_ONLY = "hidden wide:tall:flex";

interface Props {
  store: BoardStore;
  board: OpenBoard;
  onEdit: (from: View | undefined) => void;
}

export function AnalysisLayout({ store, board, onEdit }: Props) {
  const t = useTranslator();
  const { tree, node, end, error } = board;
  const analysis = useAnalysis(store, board);
  const { view, live, moveInput, solver, engine, overlay, game } = analysis;
  const { aim } = moveInput;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [treeShown, showTree] = useState(false);
  const [input, setInput] = useState<RecordInput>("");
  const close = () => setDialog(null);
  useDropAndPaste((input) => {
    setInput(input);
    setDialog("open");
  });

  useShortcuts({
    ArrowUp: () => store.goTo(siblingOf(tree, node, -1)),
    ArrowDown: () => store.goTo(siblingOf(tree, node, 1)),
    Delete: () => store.prune(),
    "Ctrl+z": () => store.undo(),
    "Ctrl+y": () => store.redo(),
    "Ctrl+Shift+z": () => store.redo(),
    Escape() {
      if (!aim && !analysis.pinned) solver.close();
      moveInput.dismiss();
      analysis.pin(null);
    },
  });

  const line = [ROOT, ...pathTo(tree, end)];
  const { comment } = tree.nodes[node] ?? {};
  const last = game.actions.at(-1);
  const move = last
    ? t("game.numberedMove", { number: game.actions.length, move: describeAction(last, t) })
    : t("analysis.start");
  const mover = view && last && !view.outcome ? opposite(view.turn) : null;
  const ending = view?.outcome ? describeOutcome(view.outcome, t) : [];
  useAnnounced(
    view && t.phrases(mover ? t("study.moveBy", { color: mover, move }) : move, ...ending),
  );

  return (
    <BoardLayout
      top={
        <>
          <PlayerNames heading={game.heading} blackSeat="first" />
          <EvaluationBar analysis={analysis} tree={tree} onRule={() => setDialog("new")} />
        </>
      }
      board={<AnalysisBoard analysis={analysis} tree={tree} node={node} />}
    >
      <h1 className="sr-only top-0">{t("analysis.title")}</h1>
      {error && <ErrorBar error={error} onClose={() => store.dismiss()} />}
      <div
        className={`min-h-0 flex-1 wide:tall:min-h-38 wide:tall:flex-none overflow-y-auto wide:tall:rounded-2xl wide:tall:bg-card wide:tall:p-2 wide:tall:shadow-card ${treeShown ? FOLDED : ""}`}
      >
        {comment && (
          <button
            type="button"
            data-excerpt
            onClick={() => showTree(true)}
            className="block wide:tall:hidden h-6 w-full truncate px-1.5 text-left text-[0.8125rem] italic"
          >
            {comment}
          </button>
        )}
        <PositionReport analysis={analysis} />
        <ThreatList analysis={analysis} />
      </div>
      <div
        className={`card min-h-0 flex-1 flex-col p-1 tall:p-2 ${treeShown ? "flex" : UNFOLDED_ONLY}`}
      >
        <Variations tree={tree} node={node} store={store} />
        <MoveTools board={board} store={store} />
      </div>
      <MoveInputPanels input={moveInput} />
      <Stepper
        step={line.indexOf(node)}
        end={line.length - 1}
        onStep={(step) => store.goTo(line[step] ?? ROOT)}
        className={aim ? FOLDED : ""}
      >
        <Button
          className="wide:tall:hidden min-h-9 gap-1 px-2.5"
          aria-expanded={treeShown}
          onClick={() => showTree(!treeShown)}
        >
          <span className="text-soft">{t("analysis.moves")}</span> {last && move}
          <Icon name={treeShown ? "down" : "up"} className="size-4" />
        </Button>
        <span className="hidden wide:tall:inline font-medium text-soft tabular-nums">{move}</span>
      </Stepper>
      <Tools className={treeShown ? FOLDED : ""}>
        <Tool icon="gauge" aria-pressed={engine.on} onClick={engine.toggle}>
          {t("analysis.engine")}
        </Tool>
        <Tool
          icon="eye"
          aria-pressed={overlay.on}
          title={t("analysis.threatsTitle")}
          onClick={overlay.toggle}
        >
          {t("analysis.threats")}
        </Tool>
        <Tool
          icon="target"
          aria-pressed={solver.request?.kind === "win"}
          title={t("analysis.findWinTitle")}
          disabled={!live && !solver.request}
          onClick={() => solver.toggle("win")}
        >
          {t("analysis.findWin")}
        </Tool>
        <Tool
          icon="guard"
          aria-pressed={solver.request?.kind === "defences"}
          title={t("analysis.defendTitle")}
          disabled={!live}
          onClick={() => solver.toggle("defences")}
        >
          {t("analysis.defend")}
        </Tool>
        <Tool icon="pencil" title={t("analysis.editTitle")} onClick={() => onEdit(analysis.shown)}>
          {t("analysis.edit")}
        </Tool>
        <Tool icon="more" onClick={() => setDialog("more")}>
          {t("analysis.more")}
        </Tool>
      </Tools>

      {dialog === "more" && (
        <BoardsDialog store={store} board={board} analysis={analysis} onDialog={setDialog} />
      )}
      {dialog === "new" && <NewBoardDialog store={store} tree={tree} onClose={close} />}
      {dialog === "save" && <SaveDialog from={{ tree }} at={node} onClose={close} />}
      {dialog === "open" && (
        <OpenDialog
          input={input}
          onInput={setInput}
          onOpen={(record) => {
            store.adopt(record.tree);
            setInput("");
            close();
          }}
          onClose={close}
        />
      )}
    </BoardLayout>
  );
}
