// The page's data: inert script elements of deflated bytes in base64, each unpacked only when it is asked for.

/** Undefined if the page has no such part. */
export function openPart(name: string): Response | undefined {
  const element = document.getElementById(`part.${name}`);
  if (!element) return undefined;

  const binary = atob(element.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate")));
}

export function requirePart(name: string): Response {
  const part = openPart(name);
  if (!part) throw new Error(`its part "${name}" is missing, so the file may have been cut short`);
  return part;
}

/** A column of text. Each distinct text is there once, and each row is a position among them. */
export interface Texts {
  readonly texts: string[];
  readonly rows: number[];
}

export function textAt({ texts, rows }: Texts, row: number): string {
  return texts[rows[row] ?? 0] ?? "";
}

function addUp(steps: number[]): number[] {
  for (let row = 1; row < steps.length; row++) steps[row] = (steps[row] ?? 0) + (steps[row - 1] ?? 0);
  return steps;
}

/** render/html_table.h describes the format. Every column comes back as numbers or as Texts. */
export async function readTable<Columns>(name: string): Promise<Columns> {
  const table = (await requirePart(name).json()) as Record<string, number[] | Texts | { steps: number[] }>;
  const columns = Object.entries(table).map(([key, column]) => [key, "steps" in column ? addUp(column.steps) : column]);
  return Object.fromEntries(columns) as Columns;
}
