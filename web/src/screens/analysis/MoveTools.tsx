import { IconButton } from "../../base/ui/Button";
import { useStudyTexts } from "../../features/study/texts";
import type { Notebook, Page } from "./notebook";
import { isMainLine, promoted, ROOT, withComment } from "./tree";

/** The current move's comment, and what can be done to its variation. */
export function MoveTools({ page, notebook }: { page: Page; notebook: Notebook }) {
  const texts = useStudyTexts();
  const { tree, node, history } = page;
  return (
    <div className="flex shrink-0 items-end pt-1">
      <textarea
        aria-label={texts.comment}
        placeholder={texts.comment}
        rows={1}
        value={tree.nodes[node]?.comment ?? ""}
        onChange={({ target }) =>
          notebook.edit((spot) => withComment(spot, target.value), `comment ${node}`)
        }
        onKeyDown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
        className="field-sizing-content mr-1 max-h-10 not-tall:focus:max-h-16 tall:max-h-24 min-h-10 min-w-0 flex-1 resize-none rounded-xl border border-edge px-2.5 py-1.75 pointer-fine:text-sm/6 -outline-offset-1 placeholder:text-soft"
      />
      <IconButton
        icon="undo"
        label={texts.undo}
        disabled={history.done.length === 0}
        onClick={() => notebook.undo()}
      />
      <IconButton
        icon="redo"
        label={texts.redo}
        disabled={history.undone.length === 0}
        onClick={() => notebook.redo()}
      />
      <IconButton
        icon="promote"
        label={texts.promote}
        disabled={isMainLine(tree, node)}
        onClick={() => notebook.edit(promoted)}
      />
      <IconButton
        icon="trash"
        label={texts.prune}
        disabled={node === ROOT}
        onClick={() => notebook.prune()}
      />
    </div>
  );
}
