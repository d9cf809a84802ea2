import { memo, type ReactNode, useEffect, useRef } from "react";
import type { Color } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { isMove } from "../../features/game/actions";
import { describeAction } from "../../features/game/describe";
import { opposite } from "../../features/game/view";
import type { BoardStore } from "./boardStore";
import { type Cursor, childrenOf, pathTo, ROOT } from "./tree";

/** In a larger tree, such as a book, only the variation being visited is unfolded. */
const UNFOLDED_NODES = 400;

/** The tree as running text, with each variation indented under the move that it replaces. */
export const Variations = memo(function Variations(props: Cursor & { store: BoardStore }) {
  const { tree, node: current, store } = props;
  const t = useTranslator();
  const box = useRef<HTMLElement>(null);
  const path = new Set(pathTo(tree, current));
  const starter: Color = tree.setup?.endsWith("w") ? "white" : "black";

  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the current move
  useEffect(() => {
    const area = box.current;
    const item = area?.querySelector<HTMLElement>("[aria-current]");
    if (!area || !item) return;
    if (area.contains(document.activeElement)) item.focus({ preventScroll: true });
    const observer = new ResizeObserver(() =>
      area.scrollTo(0, item.offsetTop - (area.clientHeight - item.offsetHeight) / 2),
    );
    observer.observe(area);
    return () => observer.disconnect();
  }, [current]);

  const entry = (node: number, label: ReactNode) => (
    <span key={node}>
      <button
        type="button"
        tabIndex={node === current ? 0 : -1}
        aria-current={node === current ? "step" : undefined}
        onClick={() => store.goTo(node)}
        className="inline-flex h-7 items-center gap-1 rounded-lg px-1.5 align-middle tabular-nums -outline-offset-2 hover:bg-well aria-[current]:bg-tint aria-[current]:text-accent"
      >
        {label}
      </button>
      {tree.nodes[node]?.properties?.N && (
        <span className="wrap-anywhere px-1 align-middle font-semibold text-[0.8125rem]">
          {tree.nodes[node].properties.N.join(" ")}
        </span>
      )}
      {tree.nodes[node]?.comment && (
        <span className="wrap-anywhere px-1 align-middle font-normal text-[0.8125rem] text-soft italic">
          {tree.nodes[node].comment}
        </span>
      )}
    </span>
  );

  /** `moves` counts those before `node`. */
  const move = (node: number, moves: number) => {
    const action = tree.nodes[node]?.action ?? "";
    const name = describeAction(action, t);
    if (!isMove(action)) return entry(node, name);
    return entry(
      node,
      <>
        <span className="font-normal text-soft text-xs">{moves + 1}</span>{" "}
        <StoneIcon color={moves % 2 === 0 ? starter : opposite(starter)} className="size-2.5" />
        {name}
      </>,
    );
  };

  /** All that follows `from`. */
  const line = (from: number, before: number): ReactNode[] => {
    const items: ReactNode[] = [];
    for (let [at, moves] = [from, before]; ; ) {
      if (isMove(tree.nodes[at]?.action ?? "")) moves++;
      const [next, ...others] = childrenOf(tree, at);
      if (next === undefined) return items;
      items.push(move(next, moves));
      for (const other of others) {
        const unfolded = tree.nodes.length <= UNFOLDED_NODES || path.has(other);
        items.push(
          <div key={other} className="ml-2.5 border-edge border-l-2 pl-1 font-normal">
            {move(other, moves)}
            {unfolded ? line(other, moves) : childrenOf(tree, other).length > 0 && "…"}
          </div>,
        );
      }
      at = next;
    }
  };

  return (
    <section
      ref={box}
      aria-label={t("analysis.moves")}
      className="relative min-h-14 flex-1 overflow-y-auto font-medium text-sm"
    >
      {entry(ROOT, <span className="font-normal">{t("analysis.start")}</span>)}
      {line(ROOT, 0)}
    </section>
  );
});
