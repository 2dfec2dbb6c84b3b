// Times a written page in Chromium, for bench/explorer: node bench.js PAGE RUNS
// It prints, between tabs: the seconds until usable and the slowest search in milliseconds, each by the clock and then
// by the CPU time of the page's thread, which a busy machine distorts less.
import { pathToFileURL } from "node:url";
import type { CDPSession, Page } from "playwright-core";
import { launchChromium, WINDOW } from "./browser";

/** Typed a letter at a time. Single letters and scattered ones match most, and so take longest. */
const QUERIES = ["e", "get", "strval", "table view", "connection.query"];
const TYPED = QUERIES.flatMap((query) => Array.from(query, (_, length) => query.slice(0, length + 1)));

interface Timing {
  readonly clock: number;
  readonly cpu: number;
}

function median(values: number[]): number {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)] ?? NaN;
}

async function threadSeconds(session: CDPSession): Promise<number> {
  const { metrics } = await session.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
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

/** From the input event until the results are laid out. */
function searchMilliseconds(page: Page, query: string): Promise<number> {
  return page.evaluate((text) => {
    // A locator would run Playwright's own scripts on the thread that is being timed.
    const input = document.getElementById("search");
    if (!(input instanceof HTMLInputElement)) throw new Error("the page has no search box");
    const start = performance.now();
    input.value = text;
    input.dispatchEvent(new Event("input"));
    input.getBoundingClientRect();
    return performance.now() - start;
  }, query);
}

/** The opening, then each key. */
async function measure(file: string): Promise<Timing[]> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: WINDOW });
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    await page.waitForTimeout(1000); // for the browser to finish starting
    await page.goto(pathToFileURL(file).href, { waitUntil: "commit" });
    const opening = await openingSeconds(page);
    const timings = [{ clock: opening, cpu: await threadSeconds(session) }];

    for (const query of TYPED) {
      const before = await threadSeconds(session);
      const clock = await searchMilliseconds(page, query);
      timings.push({ clock, cpu: 1000 * ((await threadSeconds(session)) - before) });
    }
    return timings;
  } finally {
    await browser.close();
  }
}

const [file = "", count = "5"] = process.argv.slice(2);
const runs: Timing[][] = [];
while (runs.length < Number(count)) runs.push(await measure(file));

const medianOf = (step: number, by: keyof Timing): number => median(runs.map((run) => run[step]?.[by] ?? NaN));
const slowestKey = (by: keyof Timing): number => Math.max(...TYPED.map((_, key) => medianOf(key + 1, by)));
console.log([medianOf(0, "clock"), medianOf(0, "cpu"), slowestKey("clock"), slowestKey("cpu")].join("\t"));
