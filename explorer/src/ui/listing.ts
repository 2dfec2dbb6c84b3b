// The text of one file, in which what was resolved is a link. Lines are made a block at a time, as they come near.
import { html } from "../dom";
import type { Model } from "../model/model";
import { openPart } from "../model/parts";
import { type CodeSymbol, fullName, type SourceFile } from "../model/symbols";
import type { Place } from "../views/view";
import { findToken, type Mention, mentionOf, mentionsIn } from "./mentions";
import { type Token, tokenize } from "./syntax";

/** This agrees with styles/source.css. */
const LINE_HEIGHT = 19;
const INDENTS = { wanted: 12, deepest: 24 };
const BLOCK_LINES = 50;
const LINES_ABOVE = 3;

export interface Text {
  readonly file: SourceFile;
  readonly lines: Token[][];
  /** The panel is narrow, so code that is indented by four is shown indented by two; XML by one. */
  readonly indentScale: number;
  readonly mentions: Map<number, Mention[]>;
}

function indentOf([first]: Token[]): number {
  return first?.kind === "indent" ? first.text.replaceAll("\t", "    ").length : 0;
}

/** Undefined if the page does not hold the file. */
export async function readText(model: Model, file: SourceFile): Promise<Text | undefined> {
  const source = await openPart(`source.${file.index}`)?.text();
  if (source === undefined) return undefined;
  const lines = tokenize(source, file.language);
  const countIndented = (indent: number): number => lines.filter((tokens) => indentOf(tokens) === indent).length;
  const isIndentedByTwo = countIndented(2) + countIndented(6) > countIndented(4) / 4;
  const indentScale = file.language === "Resource" ? 0.25 : isIndentedByTwo ? 1 : 0.5;
  return { file, lines, indentScale, mentions: mentionsIn(model, file) };
}

export class Listing {
  readonly element = html("div", { class: "listing", tabindex: 0 });
  private readonly wanted: number;
  /** What is taken off every indent, so that a deeply nested place has room. */
  private readonly outdent: number;

  constructor(
    private readonly text: Text,
    private readonly place: Place,
    private readonly addressOf: (symbol: CodeSymbol) => string,
  ) {
    this.wanted = place.edge?.line ?? place.line;
    this.outdent = Math.max(indentOf(text.lines[this.wanted - 1] ?? []) * text.indentScale - INDENTS.wanted, 0);
  }

  /** The element must be in the page by now. */
  open(): void {
    const { lines } = this.text;
    const { wanted } = this;
    const observer = new IntersectionObserver(
      (sightings) => sightings.forEach(({ isIntersecting, target }) => isIntersecting && this.fill(target)),
      { root: this.element, rootMargin: "600px" },
    );
    for (let first = 0; first < lines.length; first += BLOCK_LINES) {
      const block = this.element.appendChild(html("div", { class: "block", "data-first": first }));
      block.style.minHeight = `${Math.min(BLOCK_LINES, lines.length - first) * LINE_HEIGHT}px`;
      if (Math.abs(first - wanted) <= 2 * BLOCK_LINES) this.fill(block);
      observer.observe(block);
    }
    const top = this.element.querySelector<HTMLElement>(`[data-line="${wanted}"]`)?.offsetTop ?? 0;
    this.element.scrollTop = top - (this.place.edge ? this.element.clientHeight / 3 : LINES_ABOVE * LINE_HEIGHT);
  }

  private fill(block: Element): void {
    if (block.hasChildNodes()) return;
    const first = Number(block.getAttribute("data-first"));
    block.append(
      ...this.text.lines.slice(first, first + BLOCK_LINES).map((tokens, i) => this.line(tokens, first + i + 1)),
    );
  }

  private line(tokens: Token[], number: number): HTMLElement {
    const { line, lastLine, edge } = this.place;
    const mentions = new Map(
      (this.text.mentions.get(number) ?? []).toReversed().map((mention) => [findToken(tokens, mention), mention]),
    );
    const isCurrent = edge?.line === number;
    const hit = isCurrent ? findToken(tokens, mentionOf(edge)) : undefined;
    const element = html(
      "div",
      {
        class: `line${line <= number && number <= lastLine ? " inside" : ""}${isCurrent ? " current" : ""}`,
        "data-line": number,
      },
      ...tokens.map((token) => this.token(token, mentions.get(token), token === hit)),
    );
    const indent = indentOf(tokens) * this.text.indentScale - this.outdent;
    element.style.setProperty("--indent", `${Math.min(Math.max(indent, 0), INDENTS.deepest)}ch`);
    return element;
  }

  private token({ text, kind }: Token, mention: Mention | undefined, isHit: boolean): Node | string {
    const classes = `${kind}${isHit ? " hit" : ""}`;
    if (!mention) return kind === "plain" || classes === "name" ? text : html("span", { class: classes }, text);
    const { symbol, role } = mention;
    const title = `${fullName(symbol)}${role === "guess" ? " (a guess)" : ""}`;
    return html(
      "a",
      { class: `${classes} ${role}${symbol.isLibrary ? " library" : ""}`, href: this.addressOf(symbol), title },
      text,
    );
  }
}
