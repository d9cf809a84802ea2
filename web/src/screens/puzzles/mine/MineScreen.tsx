import type { Route } from "../../../base/route";
import { useStoredValue } from "../../../base/storage/StoredValue";
import { keyOf, storedDeck } from "../../../features/deck/deck";
import { CardBoard } from "./CardBoard";
import { DeckPage } from "./DeckPage";

/** The deck from the player's own games, or the card that the address names. */
export function MineScreen({ route }: { route: Route }) {
  const deck = useStoredValue(storedDeck);
  if (!deck) return null;
  const card = deck.cards.find((it) => keyOf(it) === route.query.get("card"));
  return card ? <CardBoard deck={deck} card={card} /> : <DeckPage deck={deck} />;
}
