// What Graphviz is asked: the layers of some numbered boxes, and their order. It never sees the user's text.
import { at } from "../collections";
import type { Graphviz } from "./graphviz";
import type { Point, Size } from "./scene";

export interface Arrow {
  readonly from: number;
  readonly to: number;
  /** The least number of layers that it advances. At 0 or less it has no say in the layers. */
  readonly span: number;
  readonly weight: number;
}

export interface Placement {
  /** One for each box. The boxes of a layer have the same x. */
  readonly centres: Point[];
  /** One for each arrow: a line through these points misses the boxes. */
  readonly trails: Point[][];
}

const POINTS_PER_INCH = 72;
const QUICK_ABOVE_ARROWS = 250;

function writeDot(boxes: Size[], arrows: Arrow[], spacing: number): string {
  const effort = arrows.length > QUICK_ABOVE_ARROWS ? "mclimit=0.2 nslimit=2" : "";
  return [
    `digraph { graph [rankdir=LR splines=polyline nodesep=${spacing / POINTS_PER_INCH} ${effort}]`,
    `node [shape=box fixedsize=true label=""] edge [dir=none]`,
    ...boxes.map(
      ({ width, height }, i) => `${i} [width=${width / POINTS_PER_INCH} height=${height / POINTS_PER_INCH}]`,
    ),
    ...arrows.map(
      ({ from, to, span, weight }, i) =>
        `${from} -> ${to} [id=${i} weight=${weight} ${span > 0 ? `minlen=${span}` : "constraint=false"}]`,
    ),
    "}",
  ].join("\n");
}

function readPoints(text: string): Point[] {
  return text.split(" ").map((pair) => {
    const [x = 0, y = 0] = pair.split(",").map(Number);
    return { x, y };
  });
}

/** Arrows point to the right, as far as cycles allow. */
export async function place(graphviz: Graphviz, boxes: Size[], arrows: Arrow[], spacing: number): Promise<Placement> {
  if (boxes.length === 1) return { centres: [{ x: 0, y: 0 }], trails: [] };
  const layout = await graphviz.lay(writeDot(boxes, arrows, spacing));
  const placement: Placement = { centres: [], trails: arrows.map(() => []) };
  for (const { name, pos } of layout.objects) placement.centres[Number(name)] = at(readPoints(pos), 0);
  for (const { id, pos } of layout.edges ?? []) if (pos) placement.trails[Number(id)] = readPoints(pos);
  return placement;
}

/** The height of a trail where it passes `x`; undefined if it does not. */
export function heightAt(trail: Point[], x: number): number | undefined {
  for (let i = 1; i < trail.length; i++) {
    const [from, to] = [at(trail, i - 1), at(trail, i)];
    if (from.x < x !== to.x < x) return from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
  }
  return undefined;
}
