/** Someone that a sentence is about. */
export interface Who {
  readonly name: string;
  readonly isYou: boolean;
}

/** The blocks that Unicode keeps for scripts that run from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A name that cannot reorder the words and numbers beside it. Unlike `<bdi>`, the marks also work in a label, in a
 * title and on a canvas. A name cannot hold such marks of its own.
 */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** What `Intl` knows of a language. */
export interface Formats {
  number(value: number): string;
  percent(share: number): string;
  date(epochMs: number): string;
  listOf(items: readonly string[]): string;
  /** "1 card", "2 cards". French, unlike English, counts 0 as `one`. */
  plural(count: number, one: string, other?: string): string;
}

/** Each formatter is made when it is needed, because a page uses only one language's. */
export function formatsOf(locale: string): Formats {
  const number = (value: number): string => value.toLocaleString(locale);
  // Kept, since every flip is told in words before it is drawn.
  let pluralRules: Intl.PluralRules | undefined;
  return {
    number,
    percent: (share) => share.toLocaleString(locale, { style: "percent" }),
    date: (epochMs) => new Date(epochMs).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
    listOf: (items) => new Intl.ListFormat(locale).format(items),
    plural: (count, one, other = `${one}s`) => {
      pluralRules ??= new Intl.PluralRules(locale);
      return `${number(count)} ${pluralRules.select(count) === "one" ? one : other}`;
    },
  };
}

/** Minutes and seconds: 1:05. */
export function stopwatch(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
