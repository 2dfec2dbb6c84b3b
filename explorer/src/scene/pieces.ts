// The unconnected parts of a graph, which are laid out apart and then packed.
import { groupBy, ranked, reach } from "../collections";
import { portsOf } from "./metrics";
import type { Link, PlacedCard } from "./scene";

export interface Piece {
  readonly cards: PlacedCard[];
  readonly links: Link[];
}

/** The largest come first. */
export function piecesOf(cards: PlacedCard[], links: Link[]): Piece[] {
  const portOf = portsOf(cards);
  const ends = links.flatMap(({ from, to }) => [
    { near: portOf(from).placed, far: portOf(to).placed },
    { near: portOf(to).placed, far: portOf(from).placed },
  ]);
  const neighbours = groupBy(ends, ({ near }) => near);
  const firstOf = new Map<PlacedCard, PlacedCard>();
  for (const card of cards) {
    if (firstOf.has(card)) continue;
    for (const other of reach(card, (near) => neighbours.get(near)?.map(({ far }) => far) ?? []))
      firstOf.set(other, card);
  }
  const linksOf = groupBy(links, (link) => firstOf.get(portOf(link.from).placed));
  const cardsOf = groupBy(cards, (card) => firstOf.get(card));
  const pieces = Array.from(cardsOf, ([first, own]) => ({ cards: own, links: linksOf.get(first) ?? [] }));
  return ranked(pieces, (piece) => piece.cards.length);
}
