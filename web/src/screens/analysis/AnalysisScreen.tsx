import { useEffect, useState } from "react";
import { ask } from "../../base/api/ask";
import { Store, useStore } from "../../base/lib/store";
import { type Route, showAddress } from "../../base/route";
import { Editor, type Setup } from "./Editor";
import { addressOf, Notebook } from "./notebook";
import { Workbench } from "./Workbench";

/** Outlives the screen, so that even an unsaved board is still there after a game. */
const notebook = new Notebook(ask);

/** So does a half-made set-up, which belongs to the address of the board that it was begun on. */
const editing = new Store<{ address: string; setup: Setup } | null>(null);

export default function AnalysisScreen({ route }: { route: Route }) {
  const page = useStore(notebook);
  const [visited, setVisited] = useState<Route | null>(null);
  const edited = useStore(editing);

  useEffect(() => {
    const task = new AbortController();
    notebook.visit(route.query, task.signal).then(() => task.signal.aborted || setVisited(route));
    return () => task.abort();
  }, [route]);

  const address = page && visited === route ? addressOf(page) : null;
  useEffect(() => {
    if (address) showAddress(address);
  }, [address]);

  if (!page || !address) return null;
  const edit = (setup: Setup) => editing.set({ address, setup });
  if (edited?.address !== address)
    return (
      <Workbench
        notebook={notebook}
        page={page}
        onEdit={(from) => edit({ stones: from?.stones ?? [], turn: from?.turn ?? "black" })}
      />
    );
  return (
    <Editor
      settings={{ ...page.tree.settings, opening: "free" }}
      value={edited.setup}
      onChange={edit}
      onDone={(tree) => {
        if (tree) notebook.adopt(tree);
        editing.set(null);
      }}
    />
  );
}
