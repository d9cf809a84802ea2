import { describe, expect, test, vi } from "vitest";
import type { View } from "../src/base/api/types";
import { withDatabase } from "../src/base/storage/database";
import { type Game, newGame } from "../src/features/game/game";
import { writeQuery } from "../src/features/game/link";
import { deleteGame, markStudied, savedGames } from "../src/features/game/savedGames";
import { endingOf, withRatingKey } from "../src/features/profile/ending";
import {
  countEnding,
  type Ending,
  profile,
  refreshProfile,
  standingAgainst,
} from "../src/features/profile/profile";
import { FIRST_RATING, isProvisional, ratingAfter } from "../src/features/profile/rating";
import { GameManager } from "../src/screens/play/gameManager";
import { describeRating } from "../src/screens/play/situation";
import { exportBackup, importBackup } from "../src/shell/backup/file";
import { clearBrowser } from "./browser";
import { fakeServer, settle } from "./fakeServer";
import { en } from "./translators";

const computer = { opponent: "chick", seat: "second", seed: 1 } as const;

async function chick() {
  await refreshProfile();
  return standingAgainst(profile.get(), "chick");
}

const end = (key: string, score: Ending["score"], aided = false) =>
  countEnding({ key, opponent: "chick", opponentRating: 400, score, aided });

describe("the rating", () => {
  test("follows Glicko's formula", () => {
    // Between equals, 1/variance = 1/350² + (ln 10 / 400)² / 4, and a win adds q · variance / 2.
    const { value, deviation } = ratingAfter({ value: 600, deviation: 350 }, 600, 1);
    expect([Math.round(value), Math.round(deviation)]).toEqual([775, 247]);
  });

  test("finds a player who wins half their games far above the start, and is then sure", () => {
    let rating = FIRST_RATING;
    for (let game = 0; game < 40; game++) {
      if (game < 8) expect(isProvisional(rating)).toBe(true);
      rating = ratingAfter(rating, 1800, game % 2);
    }
    expect(Math.abs(rating.value - 1800)).toBeLessThan(50);
    expect(isProvisional(rating)).toBe(false);
  });
});

test("a game's first ending is rated, and a later win earns only the lesser mark", async () => {
  for (const key of ["a", "b", "b"]) await end(key, 0);
  expect(await chick()).toEqual({ mark: "none", wins: 0, draws: 0, losses: 2, lossesInARow: 2 });
  const { rating } = profile.get();
  await end("b", 1);
  expect(await chick()).toEqual({ mark: "beaten", wins: 0, draws: 0, losses: 2, lossesInARow: 0 });
  expect(profile.get().rating).toEqual(rating);
  await end("c", 1, true);
  expect((await chick()).mark).toBe("beaten");
  await end("d", 1);
  await end("e", 0);
  expect(await chick()).toMatchObject({ mark: "unaided", wins: 2, lossesInARow: 1 });
});

test("a backup adds the results that are not here, once", async () => {
  await end("a", 1);
  const backup = (await exportBackup()) as Blob;
  await clearBrowser();
  await end("b", 0);
  for (const _ of [1, 2]) expect(await importBackup(backup)).toMatchObject({ unread: 0 });
  expect(await chick()).toMatchObject({ mark: "unaided", wins: 1, losses: 1 });
});

test("a profile from a later release is left as it is", async () => {
  const later = { version: 2, results: [] };
  await withDatabase((database) => database.put("values", later, "profile"));
  expect(await end("a", 1)).toBe(false);
  expect(await withDatabase((database) => database.get("values", "profile"))).toEqual(later);
});

describe("an ending", () => {
  const rated = (terms: Partial<Game>) => withRatingKey(newGame({ computer, ...terms }));
  const blackWins = (black_seat: string) =>
    ({ black_seat, outcome: { winner: "black", reason: "five" } }) as View;

  test("is scored by seat, so a swap of colours is followed", () => {
    expect(endingOf(rated({}), blackWins("first"))?.score).toBe(1);
    expect(endingOf(rated({}), blackWins("second"))?.score).toBe(0);
  });

  test("says what it did to the rating, which is nothing after an earlier ending", async () => {
    const game = rated({});
    const say = (game: Game, view: View) => describeRating(game, view, profile.get(), en);
    expect(say(game, blackWins("second"))).toBeNull();
    await end(game.ratingKey as string, 0);
    expect(say(game, blackWins("second"))).toBe("Your first rating is 292.");
    await end("later", 1);
    expect(say(game, blackWins("second"))).toBe("Rating 292 (-308).");
    expect(say(game, blackWins("first"))).toBe("Only the first ending is rated.");
    expect(say(newGame({ computer }), blackWins("first"))).toBe("This game is not rated.");
  });

  test.each<Partial<Game>>([
    { setup: "h8/a1/b" },
    { given: 1, actions: ["h8"] },
    { takenOver: true },
    { computer: { level: 3, seat: "second", seed: 1 } },
    { computer: null },
  ])("is not rated with %j", (terms) => {
    expect(endingOf(rated(terms), blackWins("first"))).toBeNull();
  });
});

async function tab(query = "") {
  const server = fakeServer();
  const manager = new GameManager(server.ask);
  await manager.visit(new URLSearchParams(query));
  const act = async (command: (session: ReturnType<GameManager["get"]>["session"]) => void) => {
    command(manager.get().session);
    await settle();
    await vi.waitFor(() => expect(manager.get().session.get().settled).toBe(true));
  };
  await act((session) => session.resume());
  return { manager, act };
}

test("a result counts once through undo, redo, another tab, a reload and a deletion", async () => {
  const first = await tab();
  first.manager.start(newGame({ computer }));
  await first.act((session) => session.resume());
  await first.act((session) => session.play("h8"));
  const second = await tab();
  await first.act((session) => session.resign());
  expect((await chick()).losses).toBe(1);

  await first.act((session) => session.undo());
  await first.act((session) => session.redo());
  await second.act((session) => session.resign());
  await tab();
  const games = await savedGames(9);
  expect(games).toHaveLength(2);
  for (const { id } of games) await deleteGame(id);
  expect([(await chick()).losses, profile.get().results.size]).toEqual([1, 1]);
});

test("a link's game is not rated, even from the empty board", async () => {
  const dog = { ...computer, opponent: "dog" } as const;
  const { act } = await tab(writeQuery(withRatingKey(newGame({ computer: dog }))));
  await act((session) => session.play("h8"));
  await act((session) => session.resign());
  expect((await savedGames(9))[0]?.game.actions).toEqual(["h8", "resign:first"]);
  await refreshProfile();
  expect(profile.get().rating).toBeNull();
});

test.each([
  [false, "unaided"],
  [true, "beaten"],
])(
  "a win that another tab has studied (%s) is marked %s, and stored once",
  async (studied, mark) => {
    const { manager, act } = await tab();
    manager.start(newGame({ computer: { ...computer, seat: "first" }, actions: ["h8"] }));
    await act((session) => session.resume());
    if (studied) await markStudied(manager.get().session.get().game);
    await act((session) => session.play("i9"));
    // The stand-in referee gives every resigned game to White.
    await act((session) => session.resign());
    expect([(await chick()).mark, (await savedGames(9)).length]).toEqual([mark, 1]);
  },
);
