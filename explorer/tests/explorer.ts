// A page that the real binary has written, open in Chromium from a local file.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Browser, Locator, Page } from "playwright-core";
import { launchChromium, navigate, WINDOW } from "./browser";
import { FILES } from "./project";

const DRAFTER = resolve(process.env.DRAFTER ?? "../build/drafter");

export const FOLDER = mkdtempSync(join(tmpdir(), "drafter-explorer-"));
writeProject("Shop", FILES);

let browser: Browser | undefined;
after(async () => {
  await browser?.close();
  rmSync(FOLDER, { recursive: true });
});

function writeProject(name: string, files: typeof FILES): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(FOLDER, name, path)), { recursive: true });
    writeFileSync(join(FOLDER, name, path), content);
  }
}

function run(...words: string[]): { page: string; summary: string } {
  const { status, error, stdout, stderr } = spawnSync(DRAFTER, words, { cwd: FOLDER, encoding: "utf8" });
  assert.equal(status, 0, error?.message ?? stderr);
  return { page: join(FOLDER, stdout.trim()), summary: stderr };
}

/** On the project that most tests share. */
export function drafter(...flags: string[]): { page: string; summary: string } {
  return run("-f", "Shop", ...flags);
}

/** The page of a test's own project, or of one file in it. */
export function pageOf(name: string, files: typeof FILES, input = ""): string {
  writeProject(name, files);
  return run("-f", join(name, input), "-o", `${name}.html`).page;
}

export class Explorer {
  constructor(readonly page: Page) {}

  get title(): Promise<string> {
    return this.page.locator("#summary h2 span").last().innerText();
  }

  /** The graph's labels, sorted. */
  async labels(role: "row" | "heading"): Promise<string[]> {
    return (await this.page.locator(`#graph .${role} .label`).allTextContents()).sort();
  }

  item(label: string): Locator {
    return this.page
      .locator("#graph .item", { has: this.page.getByText(label, { exact: true }).and(this.page.locator(".label")) })
      .first();
  }

  handle(label: string): Locator {
    return this.item(label).locator("xpath=following-sibling::*[1]");
  }

  arrow(hint: string): Locator {
    return this.page.locator("#graph .link", { hasText: hint });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  follow(target: Locator): Promise<void> {
    return navigate(this.page, () => target.click());
  }

  visit(hash: string): Promise<void> {
    return navigate(this.page, () => this.page.evaluate((text) => (location.hash = text), hash));
  }

  async type(keys: string): Promise<void> {
    await this.page.keyboard.type(keys);
  }

  press(key: string): Promise<void> {
    return navigate(this.page, () => this.page.keyboard.press(key));
  }
}

/** A test that also fails on any message in the console, and on any request for more than the page itself. */
export function explore(name: string, file: string, hash: string, steps: (explorer: Explorer) => Promise<void>): void {
  test(name, { timeout: 120_000 }, async () => {
    browser ??= await launchChromium();
    const page = await browser.newPage({ viewport: WINDOW, reducedMotion: "reduce" });
    const address = pathToFileURL(file).href;
    const faults: string[] = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (request.url() !== address && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    try {
      await page.goto(address + hash);
      await page.locator("body[aria-busy=false]").waitFor();
      await steps(new Explorer(page));
    } finally {
      await page.close();
      assert.deepEqual(faults, []);
    }
  });
}
