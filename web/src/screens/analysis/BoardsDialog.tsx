import { useAnswer } from "../../base/api/useAnswer";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { CopyField } from "../../base/ui/CopyField";
import { Dialog } from "../../base/ui/Dialog";
import { Icon, type IconName } from "../../base/ui/Icon";
import { SavedList } from "../../base/ui/SavedList";
import { isMove } from "../../features/game/actions";
import { positionOf } from "../../features/game/game";
import { linkTo } from "../../features/game/link";
import { playOn } from "../../features/study/playOn";
import { useStudyTexts } from "../../features/study/texts";
import { deleteBoard, savedBoards } from "./boards";
import { gameTo, gameWithChoicesTo } from "./games";
import { addressOf, type Notebook, type Page } from "./notebook";
import { reflection, rotation } from "./place";
import { pathTo, ROOT, type Tree, turned } from "./tree";
import type { Bench } from "./useBench";

export type Task = "more" | "new" | "open" | "save";

interface Props {
  notebook: Notebook;
  page: Page;
  bench: Bench;
  onTask: (task: Task | null) => void;
}

/** The last node of a line that the rules accept. A review or a link can hold no more. */
function useLegalEnd(tree: Tree, end: number): number | null {
  const line = positionOf(gameTo(tree, end));
  const { answer } = useAnswer({ question: "view", ...line, legal_part: true });
  const moves = pathTo(tree, end).filter((node) => isMove(tree.nodes[node]?.action ?? ""));
  if (!answer) return null;
  const refused = moves[answer.actions.length];
  return refused === undefined ? end : (tree.nodes[refused]?.parent ?? ROOT);
}

/** Whether a line follows the tree's opening protocol. Null until that is known. */
function useFollowsOpening(tree: Tree, end: number): boolean | null {
  const line = tree.settings.opening === "free" ? null : gameWithChoicesTo(tree, end);
  const { answer, error } = useAnswer(line && { question: "view", ...positionOf(line) });
  if (!line || error) return false;
  return answer ? true : null;
}

/** All else that can be done with this board, and the way back to earlier ones. */
export function BoardsDialog({ notebook, page, bench, onTask }: Props) {
  const t = useTranslator();
  const texts = useStudyTexts();
  const { tree } = page;
  const legalEnd = useLegalEnd(tree, page.end);
  const end = legalEnd ?? page.end;
  const node = pathTo(tree, end).includes(page.node) || page.node === ROOT ? page.node : end;
  const withChoices = useFollowsOpening(tree, end);
  const { live, game } = bench;
  const { size } = tree.settings;
  const close = () => onTask(null);

  const item = (icon: IconName, label: string | undefined, act: () => void, enabled = true) => (
    <Button
      className="justify-start px-3 text-left"
      disabled={!enabled}
      onClick={() => {
        close();
        act();
      }}
    >
      <Icon name={icon} className="size-5 text-soft" />
      {label}
    </Button>
  );
  const { on_foul } = tree.settings;
  const spar = () =>
    live &&
    playOn({ ...game, settings: { ...game.settings, on_foul } }, game.actions.length, live.seat);
  const line = (withChoices ? gameWithChoicesTo : gameTo)(tree, end);
  const review = () => location.assign(linkTo(line, null, "review"));
  const mayReview = legalEnd !== null && withChoices !== null && end !== ROOT;
  const address = addressOf({ ...page, node, end, savedId: null }, withChoices ?? false);

  return (
    <Dialog title={t("study.thisBoard")} onClose={close}>
      <div className="grid grid-cols-2 gap-2">
        {item("rotate", t("study.rotate"), () =>
          notebook.edit((spot) => turned(spot, rotation(size))),
        )}
        {item("flip", t("study.flip"), () =>
          notebook.edit((spot) => turned(spot, reflection(size))),
        )}
        {item("graph", t("study.reviewLine"), review, mayReview)}
        {item("play", t("study.playOn"), spar, live !== null)}
        {item("open", t("study.open"), () => onTask("open"))}
        {item("save", t("study.save"), () => onTask("save"))}
        {item("plus", t("study.newBoard"), () => onTask("new"))}
        {live?.can_pass && item("right", t("game.actions.pass"), () => bench.play("pass"))}
      </div>
      <CopyField label={t("study.link")} text={new URL(address, location.href).href} />
      <SavedList
        title={t("study.earlierBoards")}
        load={savedBoards}
        except={page.savedId}
        describe={({ name, rule, moves }) => ({
          name: name || t("study.start"),
          facts: `${t(`game.rules.${rule}`)} · ${texts.moveCount(moves)}`,
        })}
        onOpen={(id) => notebook.reopen(id).then(close)}
        onDelete={deleteBoard}
      />
    </Dialog>
  );
}
