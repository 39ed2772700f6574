import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { at } from "../../shared/lists.ts";

/** A choice that has not come back as the `value` by now was refused or lost. */
const CONFIRMED_WITHIN_MS = 1000;

export interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly Value[];
  readonly nameOf: (value: Value) => string;
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
  readonly hideLabel?: boolean;
}

export function Choice<Value>(props: ChoiceProps<Value>): VNode {
  const { label, value, nameOf, onChange, disabled, hideLabel } = props;
  // A program may have set a value that the page does not offer.
  const choices = props.choices.includes(value) ? props.choices : [...props.choices, value];
  const [pending, setPending] = useState<Value>();
  useEffect(() => {
    if (pending === undefined) return undefined;
    const timer = setTimeout(() => setPending(undefined), pending === value ? 0 : CONFIRMED_WITHIN_MS);
    return () => clearTimeout(timer);
  }, [pending, value]);
  const shown = pending !== undefined && choices.includes(pending) ? pending : value;

  function choose(choice: Value): void {
    setPending(choice);
    onChange(choice);
  }

  return (
    <label class="choice">
      <span class={hideLabel ? "unseen" : undefined}>{label}</span>
      <select
        value={choices.indexOf(shown)}
        disabled={disabled}
        onChange={(event) => choose(at(choices, Number(event.currentTarget.value)))}
      >
        {choices.map((choice, index) => (
          <option key={choice} value={index}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}
