import { useTranslator } from "../../base/messages/messages";
import { IconButton } from "../../base/ui/Button";
import type { BoardStore, OpenBoard } from "./boardStore";
import { isMainLine, promoted, ROOT, withComment } from "./tree";

/** The current move's comment, and what can be done to its variation. */
export function MoveTools({ board, store }: { board: OpenBoard; store: BoardStore }) {
  const t = useTranslator();
  const { tree, node, history } = board;
  return (
    <div className="flex shrink-0 items-end pt-1">
      <textarea
        aria-label={t("analysis.comment")}
        placeholder={t("analysis.comment")}
        rows={1}
        value={tree.nodes[node]?.comment ?? ""}
        onChange={({ target }) =>
          store.edit((cursor) => withComment(cursor, target.value), `comment ${node}`)
        }
        onKeyDown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
        className="field-sizing-content mr-1 max-h-10 not-tall:focus:max-h-16 tall:max-h-24 min-h-10 min-w-0 flex-1 resize-none rounded-xl border border-edge px-2.5 py-1.75 pointer-fine:text-sm/6 -outline-offset-1 placeholder:text-soft"
      />
      <IconButton
        icon="undo"
        label={t("analysis.undo")}
        disabled={history.done.length === 0}
        onClick={() => store.undo()}
      />
      <IconButton
        icon="redo"
        label={t("analysis.redo")}
        disabled={history.undone.length === 0}
        onClick={() => store.redo()}
      />
      <IconButton
        icon="promote"
        label={t("analysis.promote")}
        disabled={isMainLine(tree, node)}
        onClick={() => store.edit(promoted)}
      />
      <IconButton
        icon="trash"
        label={t("analysis.deleteVariation")}
        disabled={node === ROOT}
        onClick={() => store.prune()}
      />
    </div>
  );
}
