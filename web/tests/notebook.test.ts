import { describe, expect, test } from "vitest";
import { savedBoards } from "../src/analysis/boards";
import { percent, rough } from "../src/analysis/figures";
import { addressOf, Notebook, type Page } from "../src/analysis/notebook";
import { reflection, rotation } from "../src/analysis/place";
import {
  actionsTo,
  childrenOf,
  endOf,
  promoted,
  pruned,
  ROOT,
  type Spot,
  siblingOf,
  treeOf,
  turned,
  withAction,
  withComment,
} from "../src/analysis/tree";
import { parseRoute } from "../src/app/route";
import { newGame } from "../src/game/game";
import { stage } from "./stage";

/** A tree of the given lines, standing at the end of the last. */
function grown(...lines: string[]): Spot {
  const start = { tree: treeOf(newGame()), node: ROOT };
  return lines.reduce(
    ({ tree }, line) => line.split(" ").reduce(withAction, { tree, node: ROOT }),
    start,
  );
}

const at = ({ tree, node }: Spot) => actionsTo(tree, node).join(" ");

function lines({ tree }: Spot, node = ROOT): string[] {
  const children = childrenOf(tree, node);
  if (children.length === 0) return [at({ tree, node })];
  return children.flatMap((child) => lines({ tree, node }, child));
}

describe("the tree", () => {
  test("a known move is followed, and a new one becomes the last variation", () => {
    expect(lines(grown("h8 i9 j10", "h8 h9", "h8 i9"))).toEqual(["h8 i9 j10", "h8 h9"]);
  });

  test("promoting makes the whole way the main line, and keeps the place and its comment", () => {
    const spot = promoted(withComment(grown("h8 i9", "g7 g8", "g7 f6"), "Sharp"));
    expect(lines(spot)).toEqual(["g7 f6", "g7 g8", "h8 i9"]);
    expect([at(spot), spot.tree.nodes[spot.node]?.comment]).toEqual(["g7 f6", "Sharp"]);
  });

  test("deleting removes a move and all after it, and steps back", () => {
    const spot = pruned(grown("h8 i9 j10", "h8 h9 a1", "h8 i9"));
    expect([lines(spot), at(spot), spot.tree.nodes.length]).toEqual([["h8 h9 a1"], "h8", 4]);
  });

  test("the variations of the last fork are visited in a circle", () => {
    const { tree, node } = grown("h8 i9", "h8 h9", "h8 g9 a1");
    const beside = (step: 1 | -1) => at({ tree, node: siblingOf(tree, node, step) });
    expect([beside(1), beside(-1)]).toEqual(["h8 i9", "h8 h9"]);
  });

  test("turning moves the set-up, the moves and the labels, but no word", () => {
    const tree = treeOf(newGame({ setup: "a1b10/c3/w", actions: ["h9", "pass", "resign:first"] }));
    tree.nodes[0] = { comment: "a1", labels: [{ point: "a2", text: "b2" }] };
    const spot = turned({ tree, node: ROOT }, rotation(15));
    expect([spot.tree.setup, lines(spot)]).toEqual(["a15j14/c13/w", ["i8 pass resign:first"]]);
    expect(spot.tree.nodes[0]).toEqual({ comment: "a1", labels: [{ point: "b15", text: "b2" }] });
    expect(reflection(20)("a3")).toBe("t3");
  });

  test("a very deep tree does not overflow the stack", () => {
    const tree = treeOf(newGame({ actions: Array(50_000).fill("pass") }));
    expect(promoted({ tree, node: endOf(tree, ROOT) }).node).toBe(50_000);
  });
});

describe("the notebook", () => {
  async function opened(address: string) {
    const notebook = new Notebook(stage().ask);
    await notebook.visit(parseRoute(address).query, new AbortController().signal);
    const page = () => notebook.get() as Page;
    return { notebook, page, play: (move: string) => notebook.edit((it) => withAction(it, move)) };
  }

  test("a link is stored only once it is changed, and then beside the other boards", async () => {
    (await opened("#/analysis")).play("a1");
    const { page, play } = await opened("#/analysis?moves=h8i9&at=1");
    expect([at(page()), savedBoards().length]).toEqual(["h8", 1]);
    play("i9");
    expect(savedBoards()).toHaveLength(1);
    play("j10");
    expect(
      savedBoards()
        .flatMap((board) => lines(board))
        .sort(),
    ).toEqual(["a1", "h8 i9 j10"]);
  });

  test("its address brings back the whole tree here, and the line anywhere", async () => {
    const { notebook, page, play } = await opened("#/analysis?moves=h8,i9&at=1");
    play("h9");
    notebook.goTo(1);
    const address = addressOf(page());
    const here = (await opened(address)).page();
    expect([lines(here), at(here)]).toEqual([["h8 i9", "h8 h9"], "h8"]);
    localStorage.clear();
    const elsewhere = (await opened(address)).page();
    expect([lines(elsewhere), at(elsewhere)]).toEqual([["h8 h9"], "h8"]);
  });

  test("two tabs that change one board each keep their own", async () => {
    const first = await opened("#/analysis");
    first.play("h8");
    const second = await opened("#/analysis");
    first.play("i9");
    second.play("h9");
    expect(
      savedBoards()
        .flatMap((board) => lines(board))
        .sort(),
    ).toEqual(["h8 h9", "h8 i9"]);
  });

  test("a deletion can be undone", async () => {
    const { notebook, page } = await opened("#/analysis?moves=h8,i9,j10&at=2");
    notebook.prune();
    expect(lines(page())).toEqual(["h8"]);
    notebook.restore();
    expect(savedBoards().map((board) => [lines(board), at(board)])).toEqual([
      [["h8 i9 j10"], "h8 i9"],
    ]);
  });

  test("a bad link is reported over the person's own board", async () => {
    (await opened("#/analysis")).play("a1");
    for (const query of ["moves=h8,h8", "size=99"]) {
      const page = (await opened(`#/analysis?${query}`)).page();
      expect([at(page), page.trouble]).toEqual(["a1", expect.any(Error)]);
    }
  });

  test("a board of format 1 opens, and a damaged or later one is left alone", async () => {
    const settings = {
      rule: "renju",
      size: 15,
      fouls: ["overline"],
      opening: "free",
      on_foul: "refuse",
    };
    const nodes = [{}, { parent: 0, action: "h8", comment: "Centre" }];
    const sound = { version: 1, time: 1, node: 1, tree: { settings, setup: null, nodes } };
    const others = [
      { ...sound, version: 2 },
      { ...sound, tree: { ...sound.tree, nodes: [{}, { parent: 1, action: "h8" }] } },
      { ...sound, tree: { ...sound.tree, settings: { ...settings, size: 1e9 } } },
      "{",
    ];
    for (const [id, entry] of [sound, ...others].entries()) {
      localStorage.setItem(`goren.analysis.${id}`, JSON.stringify(entry));
    }
    const { page, play } = await opened("#/analysis");
    expect([at(page()), savedBoards().length]).toEqual(["h8", 1]);
    play("i9");
    expect(
      others.map((_, id) => JSON.parse(`${localStorage.getItem(`goren.analysis.${id + 1}`)}`)),
    ).toEqual(others);
  });
});

test("an estimate is never written as a certainty", () => {
  expect([0, 0.004, 0.62, 0.996, 1].map(rough)).toEqual(["<1%", "<1%", "≈62%", ">99%", ">99%"]);
  expect(percent(0.994)).toBe("99");
});
