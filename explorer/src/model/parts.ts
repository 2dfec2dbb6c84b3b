// The page's data: inert script elements of deflated bytes in base64, each unpacked only when it is asked for.

/** Undefined if the page has no such part. */
export function openPart(name: string): Response | undefined {
  const element = document.getElementById(`part.${name}`);
  if (!element) return undefined;

  const binary = atob(element.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

export function requirePart(name: string): Response {
  const part = openPart(name);
  if (!part) throw new Error(`its part "${name}" is missing, so the file may have been cut short`);
  return part;
}

/** A table is a JSON object with an array for each column. */
export async function readTable<Columns>(name: string): Promise<Columns> {
  return (await requirePart(name).json()) as Columns;
}
