import type { VNode } from "preact";
import { at } from "../../shared/lists.ts";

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
  return (
    <label class="choice">
      <span class={hideLabel ? "unseen" : undefined}>{label}</span>
      <select
        value={choices.indexOf(value)}
        disabled={disabled}
        onChange={(event) => onChange(at(choices, Number(event.currentTarget.value)))}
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
