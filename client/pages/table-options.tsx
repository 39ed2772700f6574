import type { VNode } from "preact";
import { BOT_LEVELS } from "../../shared/bots.ts";
import { range } from "../../shared/lists.ts";
import { MIN_SEATS } from "../../shared/seats.ts";
import { PACES } from "../../shared/table.ts";
import { Choice, type ChoiceProps } from "../parts/choice.tsx";
import { peopleAt } from "../parts/people.ts";
import { text } from "../text/index.ts";
import type { WaitingProps } from "./waiting-props.ts";

const TURN_SECONDS = [0, 6, 10, 20, 30, 60, 120];

export function TableOptionsForm({ session, table, entry }: WaitingProps): VNode {
  const { options } = table;
  const people = peopleAt(table);
  const words = text.options;

  function option<Value>(name: string, props: Omit<ChoiceProps<Value>, "onChange">): VNode {
    const onChange = (value: Value): void => session.send("configure", { [name]: value });
    return <Choice key={name} {...props} disabled={!table.isHost} onChange={onChange} />;
  }

  return (
    <div class="options">
      {option("seats", {
        label: words.seats,
        value: options.seats,
        choices: range(entry.maxSeats + 1).slice(Math.max(MIN_SEATS, people.length)),
        nameOf: String,
      })}
      {option("pace", {
        label: words.pace,
        value: options.pace,
        choices: PACES.filter((pace) => pace !== "instant"),
        nameOf: (pace) => words.paces[pace],
      })}
      {option("turnSeconds", {
        label: words.turnSeconds,
        value: options.turnSeconds,
        choices: TURN_SECONDS,
        nameOf: words.seconds,
      })}
      {option("first", {
        label: words.first,
        value: options.first ?? null,
        choices: [null, ...range(people.length)],
        nameOf: (seat) => (seat === null ? words.random : (people[seat]?.name ?? text.waiting.emptySeat)),
      })}
      {option("botLevel", {
        label: words.botLevel,
        value: options.botLevel,
        choices: BOT_LEVELS,
        nameOf: (level) => text.botLevels[level],
      })}
      {option("watchers", {
        label: words.watchers,
        value: options.watchers,
        choices: [true, false],
        nameOf: (allowed) => (allowed ? words.allowed : words.keptOut),
      })}
      {entry.options.map(({ name, label, defaultLabel, choices, nameOf = String }) =>
        option(name, {
          label,
          // The server has checked it against the game's schema.
          value: (options[name] ?? null) as number | true | null,
          choices: [null, ...choices(options)],
          nameOf: (value) => (value === null ? defaultLabel : nameOf(value)),
        }),
      )}
    </div>
  );
}
