import type { VNode } from "preact";
import type { Person } from "../../parts/people.ts";

/** A name up to this long never needs shortening. */
const SHORT_NAME = 8;

export interface SentenceProps {
  readonly words: string;
  readonly people: readonly Person[];
}

/** Words in which each long name ends in an ellipsis, so that the rest fits. A screen reader still gets all of it. */
export function Sentence({ words, people }: SentenceProps): VNode {
  const [name] = people
    .map((person) => person.name)
    .filter((each) => each.length > SHORT_NAME && words.includes(each))
    .sort((a, b) => b.length - a.length);
  if (name === undefined) return <>{words}</>;
  const start = words.indexOf(name);
  return (
    <>
      <Sentence words={words.slice(0, start)} people={people} />
      <bdi class="name name-in-sentence">{name}</bdi>
      <Sentence words={words.slice(start + name.length)} people={people} />
    </>
  );
}
