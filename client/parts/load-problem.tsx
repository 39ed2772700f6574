import type { VNode } from "preact";
import { errorMessage } from "../text/error-message.ts";
import { text } from "../text/index.ts";
import type { Polled } from "./use-loaded.ts";

/** Says why a part of a page is missing or out of date, for as long as it is. */
export function LoadProblem({ of: { problem, retry } }: { readonly of: Polled<unknown> }): VNode | null {
  if (!problem) return null;
  return (
    <div class="problem load-problem">
      <p role="alert">{errorMessage(problem)}</p>
      <button type="button" class="button" onClick={retry}>
        {text.joining.reload}
      </button>
    </div>
  );
}
