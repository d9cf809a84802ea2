/** Makes cards of the faults that a review has found. */

import type { Ask } from "../../base/api/questions";
import { COLORS, type Judgement, type Review, RULE_SETS, type View } from "../../base/api/types";
import { defencesIn } from "../exercise/defences";
import { DUE_AT_ONCE } from "../exercise/repetition";
import { pointOf } from "../game/actions";
import { positionOf } from "../game/game";
import { writeQuery } from "../game/link";
import { type Card, storedDeck, withAdded } from "./deck";
import type { OwnGame } from "./ownGames";

/** Two beginners may miss a win on every move, and the shortest teach the most. */
const CARDS_PER_GAME = 5;

function setupOf({ stones, turn }: View): string {
  const sides = COLORS.map((side) =>
    stones
      .flatMap(({ point, color }) => (color === side ? point : []))
      .sort()
      .join(""),
  );
  return [...sides, turn[0]].join("/");
}

/** How many plies the player overlooked. A foul is plain to see. */
function depthOf({ missed, allowed }: Judgement): number {
  return (missed ?? allowed)?.plies ?? 0;
}

/** The faults with the shortest proofs, one for each answer. An estimate makes no card. */
export async function cardsFrom(
  { game, seat }: OwnGame,
  { moves }: Review,
  ask: Ask,
  signal: AbortSignal,
): Promise<Card[]> {
  const faults = moves
    .flatMap(({ judgement, ...move }) =>
      judgement && judgement.code !== "mistake" && move.index >= game.given
        ? { judgement, ...move }
        : [],
    )
    .sort((a, b) => depthOf(a.judgement) - depthOf(b.judgement));
  const { rule, size } = game.settings;
  const fouls = RULE_SETS[rule].fouls.filter((kind) => game.settings.fouls.includes(kind));

  const cards: Card[] = [];
  for (const { index, move: played, judgement } of faults) {
    if (cards.length === CARDS_PER_GAME) break;
    const view = await ask({ question: "view", ...positionOf(game, index) }, signal);
    if (view.seat !== seat || view.stage.step !== "play") continue;

    const [position, player] = [setupOf(view), view.turn];
    const posed = { settings: { ...game.settings, opening: "free" as const }, position };
    const line = judgement.missed?.line ?? [];
    const better = judgement.better.slice(0, 1).filter(pointOf);
    const goal = judgement.missed ? "win" : "defend";
    const answers = judgement.missed
      ? line.slice(0, 1)
      : await defencesIn(posed, player, better, ask, signal);
    if (!answers || cards.some((it) => it.goal === goal && it.answers[0] === answers[0])) continue;
    const source = { game: writeQuery(game), index, played, schedule: DUE_AT_ONCE };
    cards.push({ rule, size, fouls, position, goal, player, answers, line, ...source });
  }
  return cards;
}

/** Adds a reviewed game's cards to the deck. */
export async function collect(own: OwnGame, review: Review, ask: Ask, signal: AbortSignal) {
  // The deck offers its newest card first, which is to be the easiest.
  const cards = (await cardsFrom(own, review, ask, signal)).reverse();
  await storedDeck.change((deck) => withAdded(deck, { cards, reviewed: [writeQuery(own.game)] }));
}
