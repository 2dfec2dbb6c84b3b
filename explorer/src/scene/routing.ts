// Arrows between layers of cards: straight through each layer, and one smooth bend in each gap.
// Everything here is for layers that are columns. Rows are routed as their mirror image.
import { at } from "../collections";
import type { Link, PlacedLink, Point } from "./scene";

const ARROW_LENGTH = 7;
const LOOP_REACH = 30;
const LOOP_OPENING = 6;

/** A level stretch between two edges of a card or of a layer. */
export interface Stretch {
  readonly left: number;
  readonly right: number;
  readonly y: number;
}

/** Where an arrow starts or ends: on a card, which may be narrower than its layer. */
export interface End {
  readonly card: Stretch;
  readonly layer: Stretch;
}

function straight(from: Point, to: Point): Point[] {
  return [{ ...from }, { ...to }, { ...to }];
}

function bend(from: Point, to: Point): Point[] {
  const pull = (to.x - from.x) * 0.55;
  return [{ x: from.x + pull, y: from.y }, { x: to.x - pull, y: to.y }, { ...to }];
}

function edgeOf({ left, right, y }: Stretch, side: number): Point {
  return { x: side > 0 ? right : left, y };
}

/** `crossings` are in the order that the arrow meets them. */
export function routeAcross(link: Link, from: End, crossings: Stretch[], to: End): PlacedLink {
  const heading = Math.sign(to.layer.left - from.layer.left);
  const tip = edgeOf(to.card, -heading);
  const shortOf = (point: Point): Point => ({ x: point.x - heading * ARROW_LENGTH, y: point.y });
  const stretches: [Point, Point][] = [
    [edgeOf(from.card, heading), edgeOf(from.layer, heading)],
    ...crossings.map((crossing): [Point, Point] => [edgeOf(crossing, -heading), edgeOf(crossing, heading)]),
    [shortOf(edgeOf(to.layer, -heading)), shortOf(tip)],
  ];
  const curve = stretches.flatMap(([start, end], index) => [
    ...(index === 0 ? [start] : bend(at(stretches, index - 1)[1], start)),
    ...straight(start, end),
  ]);
  return { link, curve, tip };
}

/** Between cards of one layer: out to the left (-1) or right (1), and back in. */
export function routeAround(link: Link, from: Stretch, to: Stretch, side: number): PlacedLink {
  const opening = from.y === to.y ? LOOP_OPENING : 0;
  const start = { ...edgeOf(from, side), y: from.y + opening };
  const tip = { ...edgeOf(to, side), y: to.y - opening };
  const outside = (point: Point, by: number): Point => ({ x: point.x + side * by, y: point.y });
  return {
    link,
    tip,
    curve: [start, outside(start, LOOP_REACH), outside(tip, LOOP_REACH), outside(tip, ARROW_LENGTH)],
  };
}
