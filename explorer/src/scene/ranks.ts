// Graphviz makes a layer as wide as it likes. These layers fit the window, and Graphviz is held to them.
import { greatest, groupBy, sum } from "../collections";
import { portsOf } from "./metrics";
import type { Link, PlacedCard } from "./scene";

const CARD_GAP = 44;

/** Each card's layer, counted from the bottom. Links point down, but for those that close a cycle. */
export function rankToFit(cards: PlacedCard[], links: Link[], width: number): Map<PlacedCard, number> {
  const portOf = portsOf(cards);
  const outgoing = groupBy(links, ({ from }) => portOf(from).placed);
  const ranks = new Map<PlacedCard, number>();
  const entered = new Set<PlacedCard>();
  const layers: PlacedCard[][] = [];
  const hasRoom = (layer: PlacedCard[] | undefined, card: PlacedCard): boolean =>
    !layer || sum(layer, (other) => other.width + CARD_GAP) + card.width <= width;

  const place = (card: PlacedCard): void => {
    if (entered.has(card)) return;
    entered.add(card);
    const targets = (outgoing.get(card) ?? []).map(({ to }) => portOf(to).placed);
    targets.forEach(place);
    let rank = greatest(targets, (target) => (ranks.get(target) ?? -1) + 1);
    while (!hasRoom(layers[rank], card)) rank++;
    (layers[rank] ??= []).push(card);
    ranks.set(card, rank);
  };
  cards.forEach(place);
  return ranks;
}
