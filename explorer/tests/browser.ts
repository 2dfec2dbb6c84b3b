// Chromium, as the tests and the benchmark drive it.
import { execFileSync } from "node:child_process";
import { type Browser, chromium, type Page } from "playwright-core";

export const WINDOW = { width: 1440, height: 900 };

/** $CHROMIUM, or else the first on PATH. */
export function launchChromium(): Promise<Browser> {
  const search = "command -v chromium || command -v chromium-browser || command -v google-chrome";
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

function viewCount(): number {
  return performance.getEntriesByName("view shown").length;
}

/** Does something that leads to another view, and waits until that is drawn. */
export async function navigate(page: Page, action: () => Promise<unknown>): Promise<void> {
  const before = await page.evaluate(viewCount);
  await action();
  await page.evaluate(async (count) => {
    while (performance.getEntriesByName("view shown").length <= count)
      await new Promise((done) => setTimeout(done, 10));
  }, before);
}
