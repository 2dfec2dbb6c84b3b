// A method between its callers and its callees.
import type { CodeSymbol } from "../model/symbols";
import type { Card } from "../scene/scene";
import { counted, dotted } from "../words";
import { itemOf, methodCards } from "./cards";
import { hiddenCount, symbolDetails } from "./details";
import { type Fan, fanOut } from "./fan";
import { symbolCrumbs } from "./routes";
import type { Context, Control, View } from "./view";

const DEPTHS = [1, 2, 3, 4];
const NEIGHBOUR_LIMIT = 14;

function cardsOf(context: Context, fan: Fan, direction: number): Card[] {
  return fan.columns.flatMap((rows, index) => {
    const column = direction * (index + 1);
    const methods = methodCards(
      context,
      rows.filter((row) => row.symbol),
    );
    const folds = rows.filter((row) => !row.symbol).map((row) => ({ rows: [row] }));
    return [...methods, ...folds].map((card) => ({ ...card, column }));
  });
}

function depthControl({ route }: Context): Control {
  const options = DEPTHS.map((depth) => ({
    label: String(depth),
    isOn: depth === route.depth,
    route: { ...route, depth, closed: "" },
  }));
  return { label: "Depth", options };
}

function hiddenNote(context: Context, method: CodeSymbol): string {
  const callers = hiddenCount(context, (relations) => relations.backward(method));
  const callees = hiddenCount(context, (relations) => relations.onward(method));
  const hidden = dotted(callers > 0 && counted(callers, "caller"), callees > 0 && counted(callees, "callee"));
  return hidden && `Hidden by the toggles: ${hidden}`;
}

export function methodView(context: Context, method: CodeSymbol): View {
  const { relations, route } = context;
  const reach = { depth: route.depth, limit: NEIGHBOUR_LIMIT };
  const left = fanOut(context, method, {
    ...reach,
    side: "left",
    arrowsPointInward: true,
    next: (symbol) => relations.backward(symbol),
  });
  const right = fanOut(context, method, {
    ...reach,
    side: "right",
    arrowsPointInward: false,
    next: (symbol) => relations.onward(symbol),
  });
  const middle = methodCards(context, [itemOf(context, method, { look: "focus" })]);
  const cards = [...middle, ...cardsOf(context, left, -1), ...cardsOf(context, right, 1)];

  return {
    title: method.title,
    crumbs: symbolCrumbs(context, method),
    controls: [depthControl(context)],
    scene: [{ flow: "columns", cards, links: [...left.links, ...right.links] }],
    note: hiddenNote(context, method),
    details: symbolDetails(context, method),
    subject: method,
  };
}
