// Chromium, as the tests and the benchmark drive it.
import { execFileSync } from "node:child_process";
import { type Browser, chromium, type Page } from "playwright-core";

export const WINDOW = { width: 1440, height: 900 };
const PATIENCE_MILLISECONDS = 30_000;

/** $CHROMIUM, or else the first on PATH. */
export function launchChromium(): Promise<Browser> {
  const search = "command -v chromium || command -v chromium-browser || command -v google-chrome";
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Does something that leads to another view, and waits until that is drawn. */
export async function navigate(page: Page, action: () => Promise<unknown>): Promise<void> {
  const viewCount = (): Promise<number> => page.evaluate(() => performance.getEntriesByName("view shown").length);
  const [before, deadline] = [await viewCount(), Date.now() + PATIENCE_MILLISECONDS];
  await action();
  while ((await viewCount()) === before) {
    if (Date.now() > deadline) throw new Error(`no view followed ${page.url()}`);
    await page.waitForTimeout(10);
  }
}
