// Lays out each section in its own flow, and stacks them.
import { greatest } from "../collections";
import { arrangeColumns } from "./columns";
import type { Graphviz } from "./graphviz";
import { arrangeLayers, type Direction } from "./layered";
import { measure } from "./metrics";
import { arrangeGrid, pack } from "./packing";
import { piecesOf } from "./pieces";
import type { Arrangement, PlacedSection, Section, Size } from "./scene";

export const TITLE_HEIGHT = 28;
export const READABLE_SCALE = 0.82;
const SCALE_WORTH_ROWS = 0.77;
const SECTION_GAP = 36;

export interface Picture extends Size {
  readonly sections: PlacedSection[];
}

async function arrange(graphviz: Graphviz, section: Section, room: number): Promise<Arrangement> {
  const cards = section.cards.map(measure);
  if (section.flow === "columns") return arrangeColumns(cards, section.links, room);
  if (section.flow === "grid") return arrangeGrid(cards, room);

  const pieces = piecesOf(cards, section.links);
  const inDirection = async (direction: Direction, width = room): Promise<Arrangement> =>
    pack(await Promise.all(pieces.map((piece) => arrangeLayers(graphviz, piece, direction, width))), width);
  // A class diagram is seldom short enough to be shown at full size.
  if (section.flow === "left") return inDirection("left", room / READABLE_SCALE);
  if (section.flow !== "compact") return inDirection(section.flow);
  const rightward = await inDirection("right");
  if (rightward.width * READABLE_SCALE <= room) return rightward;
  const downward = await inDirection("down", room / READABLE_SCALE);
  return downward.width < rightward.width ? downward : rightward;
}

async function arrangeToFit(graphviz: Graphviz, section: Section, window: Size): Promise<Arrangement> {
  const arrangement = await arrange(graphviz, section, window.width);
  const rowCount = greatest(section.cards, ({ heading, rows }) => (heading ? rows.length : 0));
  if (!section.hasSpareRows || rowCount === 0 || arrangement.height * SCALE_WORTH_ROWS <= window.height)
    return arrangement;

  const cards = section.cards.map((card) =>
    card.heading ? { ...card, rows: card.rows.slice(0, rowCount >> 1) } : card,
  );
  return arrangeToFit(graphviz, { ...section, cards }, window);
}

export async function layOut(graphviz: Graphviz, scene: Section[], window: Size): Promise<Picture> {
  const sections: PlacedSection[] = [];
  let bottom = -SECTION_GAP;
  for (const section of scene.filter(({ cards }) => cards.length > 0)) {
    // A wide section makes the picture smaller, which leaves those below it more room.
    const widest = Math.min(
      greatest(sections, ({ width }) => width),
      window.width / READABLE_SCALE,
    );
    const arrangement = await arrangeToFit(graphviz, section, { ...window, width: Math.max(window.width, widest) });
    const y = bottom + SECTION_GAP + (section.title ? TITLE_HEIGHT : 0);
    sections.push({ ...arrangement, title: section.title, x: 0, y });
    bottom = y + arrangement.height;
  }
  return { sections, width: greatest(sections, ({ width }) => width), height: Math.max(bottom, 0) };
}
