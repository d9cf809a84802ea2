/** The deck of positions from the player's own games. docs/study.md describes what is stored. */

import * as v from "valibot";
import { COLORS, FOULS, RULES, SEATS, SIZES } from "../../base/api/types";
import type { Day } from "../../base/lib/day";
import { StoredValue } from "../../base/storage/StoredValue";
import { STAMP } from "../../base/storage/stamp";
import type { Exercise } from "../exercise/exercise";
import { afterTry, dueDay, isDue, laterSchedule, SCHEDULE } from "../exercise/repetition";
import { DEFAULT_SETTINGS } from "../game/settings";

/** How many of the latest games the deck's screen reviews by itself. */
export const RECENT_GAMES = 10;
/** An older game that is reviewed again adds no card twice, so its mark can go. */
const REVIEWS_REMEMBERED = 50;

const POINTS = v.array(v.pipe(v.string(), v.regex(/^[a-v]\d\d?$/)));

const CARD = v.object({
  rule: v.picklist(RULES),
  size: v.picklist<readonly number[]>(SIZES),
  fouls: v.array(v.picklist(FOULS)),
  /** A set-up with its stones sorted, so that one position has one spelling. */
  position: v.string(),
  goal: v.picklist(["win", "defend"]),
  player: v.picklist(COLORS),
  answers: v.pipe(POINTS, v.nonEmpty()),
  /** The proof's main line, for a win. */
  line: POINTS,
  /** The game's link, how many of its actions came before, and the move that was made then. */
  game: v.string(),
  index: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  played: v.string(),
  schedule: SCHEDULE,
});

const DECK = v.object({
  version: v.literal(1),
  /** The oldest first. */
  cards: v.array(CARD),
  /** The keys of removed cards, so that no review or backup brings them back. */
  removed: v.array(v.string()),
  /** The links of the games that were last made into cards. */
  reviewed: v.array(v.string()),
  /** The player's latest online games, which the browser keeps nowhere else. */
  online: v.array(
    v.object({ link: v.string(), seat: v.picklist(SEATS), time: STAMP.entries.time }),
  ),
});

export type Card = v.InferOutput<typeof CARD>;
export type Deck = v.InferOutput<typeof DECK>;

export const EMPTY_DECK: Deck = { version: 1, cards: [], removed: [], reviewed: [], online: [] };

export const storedDeck = new StoredValue("deck", DECK, EMPTY_DECK);

/** The same for one position under one set of rules, whichever game it came from. */
export function keyOf({ rule, size, fouls, position }: Card): string {
  return [rule, size, ...fouls, position].join(",");
}

export function exerciseOf({ rule, size, fouls, ...card }: Card): Exercise {
  const { position, goal, player, answers, line } = card;
  const settings = { ...DEFAULT_SETTINGS, rule, size, fouls };
  return { settings, position, goal, player, answers, line };
}

/** Adds what a review, an online game or a backup has brought. A second time adds nothing. */
export function withAdded(deck: Deck, added: Partial<Deck>): Deck {
  const other = { ...EMPTY_DECK, ...added };
  const removed = new Set([...deck.removed, ...other.removed]);
  const cards = new Map<string, Card>();
  for (const card of [...deck.cards, ...other.cards]) {
    const key = keyOf(card);
    const first = cards.get(key) ?? card;
    const schedule = laterSchedule(first.schedule, card.schedule);
    if (!removed.has(key)) cards.set(key, { ...first, schedule });
  }
  const online = new Map([...other.online, ...deck.online].map((game) => [game.link, game]));
  return {
    ...deck,
    cards: [...cards.values()],
    removed: [...removed],
    reviewed: [...new Set([...deck.reviewed, ...other.reviewed])].slice(-REVIEWS_REMEMBERED),
    online: [...online.values()].sort((a, b) => a.time - b.time).slice(-RECENT_GAMES),
  };
}

export function withTry(deck: Deck, key: string, clean: boolean, today: Day): Deck {
  const tried = (card: Card) => ({ ...card, schedule: afterTry(card.schedule, clean, today) });
  return { ...deck, cards: deck.cards.map((card) => (keyOf(card) === key ? tried(card) : card)) };
}

/** Those that come back soonest first, and among them the newest. */
export function inOrder({ cards }: Deck): Card[] {
  // Two cards that are learnt are both due at infinity, and their difference is no number.
  return cards.toReversed().sort((a, b) => dueDay(a.schedule) - dueDay(b.schedule) || 0);
}

export function dueCards(deck: Deck, today: Day): Card[] {
  return inOrder(deck).filter(({ schedule }) => isDue(schedule, today));
}
