/** The search for an opponent, against a stand-in that ends and repeats seeks as the server does. */

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { liveGame } from "../src/base/api/ask";
import { RequestError, TemporaryError } from "../src/base/api/errors";
import { type NewGame, SEEK_EXPIRY_MS, type Seek } from "../src/base/api/online-types";
import { accounts } from "../src/features/account/accounts";
import { timeControl } from "../src/features/clock/timeControl";
import { DEFAULT_SETTINGS } from "../src/features/game/settings";
import { seatIn } from "../src/screens/online/seats";
import { opponentNear } from "../src/screens/online/seeking/houseBot";
import { Searcher } from "../src/screens/online/seeking/Searcher";
import { SEEK_HELD_MS, server } from "../src/screens/online/server";

const POOL = { id: "quick", settings: DEFAULT_SETTINGS, clock: timeControl(3, 2), waiting: 0 };
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

let seeks: (Seek & { seenAt: number })[];
let created: NewGame[];
let isDown: boolean;
const statuses = () => seeks.map(({ pool, status }) => `${pool} ${status}`);
const changeLast = (change: Partial<Seek>) => Object.assign(seeks.at(-1) ?? {}, change);
const pair = () => changeLast({ status: "paired", game: "person", seat: "second" });

async function touch(id: string, ends = false): Promise<Seek> {
  if (isDown) throw new TemporaryError("unreachable");
  const seek = seeks.find((seek) => seek.id === id);
  if (!seek) throw new RequestError("not-found", id);
  if (seek.status === "waiting" && (ends || Date.now() - seek.seenAt > SEEK_EXPIRY_MS))
    seek.status = "ended";
  seek.seenAt = Date.now();
  return { ...seek };
}

function openTab() {
  const games: string[] = [];
  const searcher = new Searcher((id) => games.push(id));
  searcher.follow();
  return { searcher, games };
}

async function searching() {
  const tab = openTab();
  tab.searcher.want("quick");
  await pass(2000);
  return tab;
}

beforeEach(() => {
  [seeks, created, isDown] = [[], [], false];
  vi.stubGlobal("document", { hidden: false });
  const player = { name: "Guest-1", guest: true };
  vi.spyOn(accounts, "current").mockResolvedValue({ player, registration_open: true });
  vi.spyOn(server, "pools").mockResolvedValue({ pools: [POOL], online: 1 });
  vi.spyOn(server, "seek").mockImplementation((id) => touch(id));
  vi.spyOn(server, "cancelSeek").mockImplementation((id) => touch(id, true));
  vi.spyOn(server, "beginSeek").mockImplementation(({ pool, key }) => {
    const seek = { id: `${key}`, pool, game: null, seat: null, age_ms: 0, seenAt: Date.now() };
    if (!isDown && !seeks.some(({ id }) => id === key)) seeks.push({ ...seek, status: "waiting" });
    return touch(seek.id);
  });
  vi.spyOn(server, "create").mockImplementation(async (game) => {
    created.push(game);
    return { id: "bot", token: "", seat: "second" };
  });
});
afterEach(() => vi.clearAllTimers());

test("a second tap and a second tab share one seek, and only the tab in charge goes to the game", async () => {
  const first = await searching();
  first.searcher.want("quick");
  const second = openTab();
  second.searcher.want("quick");
  await pass(20_000);
  expect(statuses()).toEqual(["quick waiting"]);
  pair();
  await pass(2000);
  expect([first.games, second.games]).toEqual([[], ["person"]]);
  expect(seatIn("person")?.seat).toBe("second");
  expect(first.searcher.search.get()).toBeNull();
});

test("another tab carries on the seek of one that was closed", async () => {
  await searching();
  vi.clearAllTimers();
  const { searcher } = openTab();
  await pass(30_000);
  expect(statuses()).toEqual(["quick waiting"]);
  expect(Date.now() - Number(searcher.search.get()?.seek?.seenAt)).toBeLessThan(2000);
});

test("a closing tab ends its seek at once, and the next tab begins another", async () => {
  const [first, second] = [await searching(), openTab()];
  second.searcher.leave();
  expect(statuses()).toEqual(["quick waiting"]);
  first.searcher.leave();
  vi.clearAllTimers();
  expect(statuses()).toEqual(["quick ended"]);
  const { searcher } = openTab();
  await pass(5000);
  expect([statuses(), searcher.error.get()]).toEqual([["quick ended", "quick waiting"], null]);
});

test("no search begins during a live game", async () => {
  liveGame.set("live");
  const { searcher } = await searching();
  liveGame.set(null);
  expect([seeks, searcher.error.get()?.code]).toEqual([[], "still-playing"]);
});

test("a seek that expired while the server was away is begun again", async () => {
  const { searcher } = await searching();
  isDown = true;
  await pass(5 * 60_000);
  expect(searcher.error.get()?.code).toBe("unreachable");
  isDown = false;
  await pass(2000);
  expect(statuses()).toEqual(["quick ended", "quick waiting"]);
  expect(searcher.error.get()).toBeNull();
});

test.each([false, true])(
  "a seek that another device ended is left so (hidden: %s)",
  async (hidden) => {
    vi.stubGlobal("document", { hidden });
    const held = vi.spyOn(server, "awaitSeek").mockImplementation(async (id) => {
      for (let ms = 0; ms < SEEK_HELD_MS && (await touch(id)).status === "waiting"; ms += 500)
        await new Promise((resolve) => setTimeout(resolve, 500));
      return touch(id);
    });
    const { searcher } = await searching();
    await pass(35_000);
    changeLast({ status: "ended" });
    await pass(2000);
    expect(held).toHaveBeenCalledTimes(hidden ? 2 : 0);
    expect(statuses()).toEqual(["quick ended"]);
    expect(searcher.error.get()?.code).toBe("search-replaced");
  },
);

test("taking a house bot ends the seek, and plays on the pool's terms", async () => {
  const { searcher, games } = await searching();
  searcher.want("quick", "rabbit");
  await pass(2000);
  expect(statuses()).toEqual(["quick ended"]);
  expect(created).toMatchObject([{ ...POOL.settings, clock: POOL.clock, opponent: 3 }]);
  expect(games).toEqual(["bot"]);
});

test.each<[string, (searcher: Searcher) => unknown]>([
  ["taking a house bot", (searcher) => searcher.want("quick", "rabbit")],
  ["changing the pool", (searcher) => searcher.want("slow")],
  ["cancelling", (searcher) => searcher.cancel()],
])("a pairing that crosses with %s is played", async (_, change) => {
  const { searcher, games } = await searching();
  pair();
  change(searcher);
  await pass(5000);
  expect([games, created, statuses()]).toEqual([["person"], [], ["quick paired"]]);
});

test("a search that is cancelled before the server has heard of it is not sent later", async () => {
  isDown = true;
  const { searcher } = await searching();
  void searcher.cancel();
  await pass(2000);
  isDown = false;
  await pass(5000);
  expect([seeks, searcher.search.get(), searcher.error.get()]).toEqual([[], null, null]);
});

test("yesterday's search is not taken up, nor is the player sent to its game", async () => {
  await searching();
  vi.clearAllTimers();
  pair();
  await pass(24 * 3600_000);
  const { searcher, games } = openTab();
  await pass(5000);
  expect([games, statuses(), searcher.search.get()]).toEqual([[], ["quick paired"], null]);
});

test("a search stops, and says why, after half an hour or a refusal", async () => {
  const { searcher } = await searching();
  await pass(30 * 60_000);
  expect([statuses(), searcher.error.get()?.code]).toEqual([["quick ended"], "search-too-long"]);
  vi.mocked(server.beginSeek).mockRejectedValue(new RequestError("banned", ""));
  searcher.want("quick");
  await pass(2000);
  expect([searcher.search.get(), searcher.error.get()?.code]).toEqual([null, "banned"]);
});

test("a browser that stores nothing can still search", async () => {
  vi.spyOn(localStorage, "setItem").mockImplementation(() => {
    throw new Error("full");
  });
  const { games } = await searching();
  pair();
  await pass(2000);
  expect(games).toEqual(["person"]);
});

test("the house bot that is offered is the nearest in rating", () => {
  expect([100, 1110, 1150, 4000].map(opponentNear)).toEqual(["chick", "sheep", "dog", "tiger"]);
});
