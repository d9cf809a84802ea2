import { expect, test } from "vitest";
import { FOULS, ON_FOUL, RULES } from "../src/base/api/types";
import { parseRoute } from "../src/base/route";
import { type Game, newGame, played, redone, takenBack } from "../src/features/game/game";
import { headingOf, infoOf, NO_HEADING } from "../src/features/game/heading";
import { BadLink, linkTo, readQuery } from "../src/features/game/link";
import { DEFAULT_SETTINGS } from "../src/features/game/settings";

const read = (query: string) => readQuery(new URLSearchParams(query));

test("version 1 of the link is read and written exactly", () => {
  const link =
    "#/play?v=1&rule=renju&size=13&fouls=double-four,overline&on_foul=lose&opening=free&computer=first&level=7&seed=42&undos=3&setup=f8g8/a1/w&given=1&moves=h8,pass,resign:first&at=2";
  const game = newGame({
    settings: {
      rule: "renju",
      size: 13,
      fouls: ["double-four", "overline"],
      on_foul: "lose",
      opening: "free",
    },
    computer: { seat: "first", level: 7, seed: 42 },
    limitUndos: true,
    setup: "f8g8/a1/w",
    given: 1,
    actions: ["h8", "pass", "resign:first"],
  });
  expect(linkTo(game, 2)).toBe(link);
  expect(readQuery(parseRoute(link).query)).toEqual({ game, step: 2 });
});

test("every combination of rule, fouls and penalty survives a link", () => {
  for (const rule of RULES) {
    for (const on_foul of ON_FOUL) {
      for (let mask = 0; mask < 8; mask++) {
        const fouls = FOULS.filter((_, bit) => mask & (1 << bit));
        const game = newGame({ settings: { ...DEFAULT_SETTINGS, rule, on_foul, fouls } });
        expect(readQuery(parseRoute(linkTo(game, 0)).query)).toEqual({ game, step: 0 });
      }
    }
  }
});

test("a typed link may omit fields, add its own, and use capitals and spaces", () => {
  expect(read("rule=Renju&moves=H8 I9,+j10&from=chat").game).toEqual(
    newGame({
      settings: { ...DEFAULT_SETTINGS, rule: "renju" },
      computer: null,
      actions: ["h8", "i9", "j10"],
    }),
  );
});

test("a link names an opponent or a level, and with neither it means level 3", () => {
  const game = newGame({ computer: { seat: "first", opponent: "fox", seed: 7 }, evenStart: true });
  expect(linkTo(game)).toContain("&computer=first&opponent=fox&seed=7&start=even");
  expect(readQuery(parseRoute(linkTo(game)).query).game).toEqual(game);
  expect(read("computer=first").game.computer).toEqual({ seat: "first", level: 3, seed: 0 });
});

test("a clock survives a link, but only between two people", () => {
  const game = newGame({ computer: null, clock: { initial_ms: 90_000, increment_ms: 500 } });
  expect(linkTo(game)).toMatch(/&minutes=1.5&increment=0.5$/);
  expect(readQuery(parseRoute(linkTo(game)).query).game).toEqual(game);
  expect(read("computer=first&minutes=5").game.clock).toBeNull();
});

test.each([
  "opponent=dragon",
  "minutes=0",
  "increment=x&minutes=5",
  "v=2",
  "rule=chess",
  "size=4",
  "size=23",
  "size=",
  "fouls=overline,elbow",
  "on_foul=maybe",
  "level=9",
  "computer=third",
  "seed=-1&computer=first",
  "at=1e3",
  `moves=${"h8,".repeat(3000)}`,
])("a bad field is named (%#)", (query) => {
  expect(() => read(query)).toThrow(new BadLink(query.replace(/=.*/, "")));
});

test("names keep their case and their signs, and a result lasts while nothing is undone", () => {
  const game = newGame({
    computer: null,
    actions: ["h8", "i9"],
    heading: { ...NO_HEADING, first: "A&B=C +100%", second: "五连, #2", date: "2024-01-02" },
    result: { winner: "white", reason: "resignation" },
  });
  const linked = (game: Game) => readQuery(parseRoute(linkTo(game)).query).game;
  expect(linked(game)).toEqual(game);
  const undone = takenBack(game, { length: 1, seat: "second" });
  expect([undone, redone(undone), played(game, "a1")].map((it) => linked(it).result)).toEqual([
    null,
    game.result,
    null,
  ]);
});

test("names go by colour in a record and by seat in a game", () => {
  const heading = { ...NO_HEADING, first: "Opener", second: "Chooser" };
  const info = infoOf(heading, ["h8", "h9", "h10", "swap"]);
  expect([info.black, info.white]).toEqual(["Chooser", "Opener"]);
  expect(headingOf(info, ["h8", "h9", "h10", "swap"])).toEqual(heading);
  expect(infoOf(heading, ["h8", "swap", "h9", "swap"]).black).toBe("Opener");
});
