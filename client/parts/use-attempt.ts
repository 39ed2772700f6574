import { useState } from "preact/hooks";
import { errorMessage } from "../text/error-message.ts";

export interface Attempt {
  readonly isBusy: boolean;
  readonly problem: string;
  /** Runs one request at a time, and keeps the reason if it fails. */
  run(request: () => Promise<unknown>): void;
}

export function useAttempt(explain = errorMessage): Attempt {
  const [state, setState] = useState({ isBusy: false, problem: "" });
  function run(request: () => Promise<unknown>): void {
    if (state.isBusy) return;
    setState({ isBusy: true, problem: "" });
    request().then(
      () => setState({ isBusy: false, problem: "" }),
      (error: unknown) => setState({ isBusy: false, problem: explain(error) }),
    );
  }
  return { ...state, run };
}
