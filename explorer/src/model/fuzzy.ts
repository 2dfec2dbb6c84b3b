// How well one typed word fits one name.

/** A name prepared for matching. */
export interface Searchable {
  readonly text: string;
  readonly lower: string;
  /** A bit for each letter in it, to rule out most names with one instruction. */
  readonly letters: number;
}

export const SCORE_WHOLE = 100;
const SCORE_PREFIX = 80;
const SCORE_WORD = 65;
const SCORE_INSIDE = 45;
const SCORE_INITIALS = 40;
const SCORE_SCATTERED = 20;

export function searchable(text: string): Searchable {
  const lower = text.toLowerCase();
  let letters = 0;
  for (let i = 0; i < lower.length; i++) letters |= 1 << (lower.charCodeAt(i) & 31);
  return { text, lower, letters };
}

function isLowerCase(code: number): boolean {
  return code >= 97 && code <= 122;
}

function startsWord({ text, lower }: Searchable, index: number): boolean {
  return !isLowerCase(text.charCodeAt(index)) || !isLowerCase(lower.charCodeAt(index - 1));
}

/** Letters in order, with a score that falls for each jump, and most for one into the middle of a word. */
function scoreScattered(word: string, name: Searchable): number {
  let score = SCORE_INITIALS;
  let next = 0;
  for (let i = 0; i < word.length; i++) {
    const found = name.lower.indexOf(word.charAt(i), next);
    if (found < 0) return 0;
    if (found > next) score -= startsWord(name, found) ? 1 : 5;
    next = found + 1;
  }
  return Math.max(score, SCORE_SCATTERED);
}

/** From 0, for no match, to SCORE_WHOLE. */
export function scoreWord(word: Searchable, name: Searchable): number {
  if ((word.letters & name.letters) !== word.letters) return 0;

  const found = name.lower.indexOf(word.lower);
  if (found < 0) return scoreScattered(word.lower, name);
  if (found > 0) return startsWord(name, found) ? SCORE_WORD : SCORE_INSIDE;

  const following = name.lower.charAt(word.lower.length);
  return following === "" || following === "(" || following === ":" ? SCORE_WHOLE : SCORE_PREFIX;
}

/** The positions in `text` to mark as matching the words. */
export function matchedPositions(words: Searchable[], text: string): Set<number> {
  const lower = text.toLowerCase();
  return new Set(
    words.flatMap((word) => {
      let next = Math.max(lower.indexOf(word.lower), 0);
      const positions = word.lower.split("").map((letter) => (next = lower.indexOf(letter, next) + 1) - 1);
      return positions.includes(-1) ? [] : positions;
    }),
  );
}
