// Fitting unconnected things together.
import { greatest, sum } from "../collections";
import type { Arrangement, PlacedCard, PlacedLink, Point, Size } from "./scene";

const CARD_GAP = 10;
const PIECE_GAP = 26;

/** Cards of one width, read down each column. */
export function arrangeGrid(cards: PlacedCard[], room: number): Arrangement {
  const width = greatest(cards, (card) => card.width);
  const columnCount = Math.max(1, Math.floor((room + CARD_GAP) / (width + CARD_GAP)));
  const share = sum(cards, (card) => card.height + CARD_GAP) / columnCount;
  const next: Point = { x: 0, y: 0 };

  for (const card of cards) {
    if (next.y >= share) Object.assign(next, { x: next.x + width + CARD_GAP, y: 0 });
    Object.assign(card, next, { width });
    next.y += card.height + CARD_GAP;
  }
  return { cards, links: [], width: next.x + width, height: greatest(cards, (card) => card.y + card.height) };
}

function shift(piece: Pick<Arrangement, "cards" | "links">, by: Point): void {
  for (const point of [...piece.cards, ...piece.links.flatMap(({ curve, tip }) => [...curve, tip])]) {
    point.x += by.x;
    point.y += by.y;
  }
}

/** Moves cards and links so that they start at the origin, and measures them. */
export function framed(cards: PlacedCard[], links: PlacedLink[]): Arrangement {
  const corners = (): Point[] => [
    ...cards.flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]),
    ...links.flatMap(({ curve }) => curve),
  ];
  const least = corners().reduce((low, { x, y }) => ({ x: Math.min(low.x, x), y: Math.min(low.y, y) }));
  shift({ cards, links }, { x: -least.x, y: -least.y });
  return { cards, links, width: greatest(corners(), ({ x }) => x), height: greatest(corners(), ({ y }) => y) };
}

/** The highest, then leftmost, place within `room` that is below all that it would overlap. */
function findPlace(size: Size, taken: (Point & Size)[], room: number): Point {
  const lefts = [0, ...taken.map(({ x, width }) => x + width + PIECE_GAP).filter((x) => x + size.width <= room)];
  const places = lefts.map((x) => {
    const above = taken.filter(
      (other) => other.x < x + size.width + PIECE_GAP && x < other.x + other.width + PIECE_GAP,
    );
    return { x, y: greatest(above, (other) => other.y + other.height + PIECE_GAP) };
  });
  return places.reduce((best, place) => (place.y < best.y || (place.y === best.y && place.x < best.x) ? place : best));
}

/** Joins pieces, in order, into one that grows downwards. */
export function pack(pieces: Arrangement[], room: number): Arrangement {
  const taken: (Point & Size)[] = [];
  for (const piece of pieces) {
    const place = findPlace(piece, taken, room);
    shift(piece, place);
    taken.push({ ...place, width: piece.width, height: piece.height });
  }
  return {
    cards: pieces.flatMap((piece) => piece.cards),
    links: pieces.flatMap((piece) => piece.links),
    width: greatest(taken, ({ x, width }) => x + width),
    height: greatest(taken, ({ y, height }) => y + height),
  };
}
