// Parting things that lie along a line.

/** Something that wishes to start at `start`. Its length includes the gap after it. */
export interface Span {
  readonly start: number;
  readonly length: number;
}

/** Neighbours that press against each other, and so move as one. */
interface Stack extends Span {
  readonly spans: Span[];
}

/** The starts nearest to the wishes that keep the order, overlap nowhere, and stay within the bounds if they can. */
export function spread(spans: Span[], low = -Infinity, high = Infinity): number[] {
  const bounded = (stack: Stack): Stack => ({
    ...stack,
    start: Math.max(low, Math.min(stack.start, high - stack.length)),
  });
  const stacks: Stack[] = [];
  for (const span of spans) {
    let stack = bounded({ ...span, spans: [span] });
    for (let last = stacks.at(-1); last && last.start + last.length > stack.start; last = stacks.at(-1)) {
      const wishes = last.start * last.spans.length + (stack.start - last.length) * stack.spans.length;
      const joined = [...last.spans, ...stack.spans];
      stack = bounded({ spans: joined, length: last.length + stack.length, start: wishes / joined.length });
      stacks.pop();
    }
    stacks.push(stack);
  }
  return stacks.flatMap((stack) => {
    let end = stack.start;
    return stack.spans.map(({ length }) => (end += length) - length);
  });
}
