import type { VNode } from "preact";
import type { Attempt } from "./use-attempt.ts";

/** A form's one button, under the reason why its last try failed. */
export function FormEnd({ attempt, label }: { readonly attempt: Attempt; readonly label: string }): VNode {
  return (
    <>
      <p class="problem" role="alert">
        {attempt.problem}
      </p>
      <button type="submit" class="button button-main">
        {label}
      </button>
    </>
  );
}
