// Times a written page in Chromium, for bench/explorer: node bench.js PAGE RUNS
// It prints, between tabs: seconds until usable, the CPU seconds of those, and the slowest search in milliseconds.
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { launchChromium, WINDOW } from "./browser";

/** Typed a letter at a time. Single letters and scattered ones match most, and so take longest. */
const QUERIES = ["e", "get", "strval", "table view", "connection.query"];

function median(values: number[]): number {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)] ?? NaN;
}

/** Of all the browser's processes together. */
async function cpuSeconds(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.reduce((total, { cpuTime }) => total + cpuTime, 0);
}

/** From navigation until the overview is drawn and the search is ready. */
function openingSeconds(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const times = (): number[] =>
      ["view shown", "search ready"].map((name) => performance.getEntriesByName(name)[0]?.startTime ?? NaN);
    while (times().some(isNaN)) await new Promise((done) => setTimeout(done, 20));
    return Math.max(...times()) / 1000;
  });
}

/** For each key, from the input event until the results are laid out. */
function searchMilliseconds(page: Page): Promise<number[]> {
  return page.locator("#search").evaluate((input: HTMLInputElement, queries) => {
    const typed = queries.flatMap((query) => Array.from(query, (_, length) => query.slice(0, length + 1)));
    return typed.map((text) => {
      const start = performance.now();
      input.value = text;
      input.dispatchEvent(new Event("input"));
      input.getBoundingClientRect();
      return performance.now() - start;
    });
  }, QUERIES);
}

async function measure(file: string): Promise<{ opening: number; cpu: number; searches: number[] }> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: WINDOW });
    await page.waitForTimeout(1000); // for the browser to finish starting
    const before = await cpuSeconds(browser);
    await page.goto(pathToFileURL(file).href, { waitUntil: "commit" });
    const opening = await openingSeconds(page);
    return { opening, cpu: (await cpuSeconds(browser)) - before, searches: await searchMilliseconds(page) };
  } finally {
    await browser.close();
  }
}

const [file = "", count = "5"] = process.argv.slice(2);
const runs: Awaited<ReturnType<typeof measure>>[] = [];
while (runs.length < Number(count)) runs.push(await measure(file));

const keyMedians = runs[0]?.searches.map((_, key) => median(runs.map(({ searches }) => searches[key] ?? NaN))) ?? [];
console.log(
  [median(runs.map(({ opening }) => opening)), median(runs.map(({ cpu }) => cpu)), Math.max(...keyMedians)].join("\t"),
);
