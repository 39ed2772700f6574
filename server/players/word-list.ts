import { fold, type Spelling, spellingsOf } from "./spelling.ts";

/**
 * Terms by where they count. A term's spaces are ignored, so "go die" finds "GoDie" and "go_die". One without accents
 * also finds them, but one with accents needs them: "coño" does not find "cono".
 */
export interface Terms {
  /** Even inside a longer word. For what no innocent word holds. */
  readonly anywhere?: readonly string[];
  /** As words of their own, or joined to fillers and to each other: "ass", "bigass", but not "Cassie". */
  readonly words?: readonly string[];
  /** Like `words`, but only if the name has no other word. */
  readonly alone?: readonly string[];
  /** Fillers: harmless words that are often joined on before a listed one, or after it. */
  readonly before?: readonly string[];
  readonly after?: readonly string[];
  /** Words, or parts of words, inside which nothing counts. */
  readonly innocent?: readonly string[];
  /** The same for several words. */
  readonly idioms?: readonly string[];
}

type Kind = keyof Terms;

/** A term that is spelled by the characters from `start` up to, but without, `end`. */
interface Find {
  readonly kind: Kind;
  readonly start: number;
  readonly end: number;
}

/** Splits a list that is written with commas and line breaks. */
export function terms(list: string): string[] {
  return list.trim().split(/\s*[,\n]\s*/);
}

/** Every phrase that takes one term from each list in turn. */
export function phrases(...lists: readonly string[]): string[] {
  return lists.map(terms).reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)));
}

/** Finds terms in a name, however they are disguised or joined up. */
export class WordList {
  /** Holds every beginning of a term too, with no kinds, so that a search can stop early. */
  private readonly kinds = new Map<string, Kind[]>();

  constructor(...lists: readonly Terms[]) {
    for (const [kind, list] of lists.flatMap((list) => Object.entries(list))) {
      for (const term of list) this.add(fold(term).replace(/[\s'・-]/g, ""), kind as Kind);
    }
  }

  /** `extra` counts as if its terms were in this list. */
  isIn(name: string, extra?: WordList): boolean {
    return spellingsOf(name).some((spelling) => {
      const all = spelling.flatMap((_, start) => [
        ...this.findsAt(spelling, start),
        ...(extra?.findsAt(spelling, start) ?? []),
      ]);
      const harmless = all.filter(
        (find) => find.kind === "idioms" || (find.kind === "innocent" && isInOneWord(find, spelling)),
      );
      const finds = all.filter((find) => !harmless.some(({ start, end }) => start <= find.start && find.end <= end));
      return finds.some((find) => counts(find, finds, spelling));
    });
  }

  private add(term: string, kind: Kind): void {
    let prefix = "";
    for (const character of term) {
      prefix += character;
      if (!this.kinds.has(prefix)) this.kinds.set(prefix, []);
    }
    this.kinds.get(term)?.push(kind);
  }

  private findsAt(spelling: Spelling, start: number): Find[] {
    const finds: Find[] = [];
    let prefixes = new Set([""]);
    for (let end = start + 1; prefixes.size > 0 && end <= spelling.length; end++) {
      const { readings = [], isLetter = false } = spelling[end - 1] ?? {};
      const longer = new Set<string>();
      for (const prefix of prefixes) {
        for (const reading of readings) {
          const kinds = this.kinds.get(prefix + reading);
          if (!kinds) continue;
          longer.add(prefix + reading);
          // A find ends on a letter, not on a dot or a space after it.
          if (reading || isLetter) finds.push(...kinds.map((kind) => ({ kind, start, end })));
        }
      }
      prefixes = longer;
    }
    return finds;
  }
}

function isInOneWord({ start, end }: Find, spelling: Spelling): boolean {
  return !spelling.slice(start + 1, end).some(({ followsGap }) => followsGap);
}

/** Every place where a find may be said to start, and to end, once the finds beside it are joined on. */
function reachOf({ start, end }: Find, finds: readonly Find[], spelling: Spelling): [number[], number[]] {
  const [starts, ends] = [new Set([start]), new Set([end])];
  // A set's iterator also visits what is added meanwhile.
  for (const place of starts) {
    for (const find of finds) if (find.end === place && find.kind !== "after") starts.add(find.start);
    if (spelling[place - 1]?.isLetter === false && spelling[place]?.startsWord) starts.add(place - 1);
  }
  for (const place of ends) {
    for (const find of finds) if (find.start === place && find.kind !== "before") ends.add(find.end);
    if (spelling[place]?.isLetter === false && spelling[place - 1]?.endsWord) ends.add(place + 1);
  }
  return [[...starts], [...ends]];
}

function takesWholeWords(find: Find, finds: readonly Find[], spelling: Spelling): boolean {
  const [starts, ends] = reachOf(find, finds, spelling);
  return starts.some((place) => spelling[place]?.startsWord) && ends.some((place) => spelling[place - 1]?.endsWord);
}

function takesWholeName(find: Find, finds: readonly Find[], spelling: Spelling): boolean {
  const [starts, ends] = reachOf(find, finds, spelling);
  const rest = [...spelling.slice(0, Math.min(...starts)), ...spelling.slice(Math.max(...ends))];
  return !rest.some(({ isLetter }) => isLetter);
}

function counts(find: Find, finds: readonly Find[], spelling: Spelling): boolean {
  switch (find.kind) {
    case "anywhere":
      // "fu ck" counts, and "Marc Unterberg" does not.
      return isInOneWord(find, spelling) || takesWholeWords(find, finds, spelling);
    case "words": {
      const needsInitial = spelling[find.end - 1]?.isInitial && !isInOneWord(find, spelling);
      return !needsInitial && takesWholeWords(find, finds, spelling);
    }
    case "alone":
      return takesWholeName(find, finds, spelling);
    default:
      return false;
  }
}
