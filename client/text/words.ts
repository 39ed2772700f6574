/** Someone that a sentence is about. */
export interface Who {
  readonly name: string;
  readonly isYou: boolean;
}

export function plural(count: number, one: string, other = `${one}s`): string {
  return `${count} ${count === 1 ? one : other}`;
}

/** "You flip", "Mina flips". */
export function does({ name, isYou }: Who, you: string, they = `${you}s`): string {
  return isYou ? `You ${you}` : `${name} ${they}`;
}

/** In the middle of a sentence. */
export function whom({ name, isYou }: Who): string {
  return isYou ? "you" : name;
}

export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** As a stopwatch shows it: 1:05. */
export function minutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
