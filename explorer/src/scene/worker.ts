// Graphviz, off the page's thread: DOT comes in, and its JSON goes back on the port that came with it.
import { instance } from "@viz-js/viz";
import type { Reply } from "./graphviz";

const loading = instance();

async function lay(dot: string): Promise<Reply> {
  try {
    return { json: (await loading).renderString(dot, { format: "json0", yInvert: true }) };
  } catch (error) {
    return { failure: String(error) };
  }
}

addEventListener("message", ({ data, ports }: MessageEvent<string>) => {
  void lay(data).then((reply) => ports[0]?.postMessage(reply));
});
