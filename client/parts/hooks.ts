import { useEffect, useState } from "preact/hooks";
import { type ApiError, asApiError } from "../net/api.ts";
import { whyRefused } from "../text/refusals.ts";
import { text } from "../text/text.ts";

/** Whole seconds until `deadline`, kept up to date. */
export function useSecondsLeft(deadline: number | undefined): number | undefined {
  const [, tick] = useState(0);
  const leftMs = deadline === undefined ? undefined : Math.max(0, deadline - performance.now());
  useEffect(() => {
    const timer = leftMs ? setTimeout(() => tick((count) => count + 1), (leftMs % 1000) + 5) : undefined;
    return () => clearTimeout(timer);
  });
  return leftMs === undefined ? undefined : Math.ceil(leftMs / 1000);
}

/** Whole seconds since `start`, kept up to date; 0 without one. */
export function useSecondsSince(start: number | undefined): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = start === undefined ? undefined : setInterval(() => tick((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, [start]);
  return start === undefined ? 0 : Math.round((performance.now() - start) / 1000);
}

/** What `load` gives, or why it failed; undefined until then. */
export function useLoaded<Answer>(load: () => Promise<Answer>, key: unknown = ""): Answer | ApiError | undefined {
  const [answer, setAnswer] = useState<Answer | ApiError>();
  useEffect(() => {
    load().then(setAnswer, (error: unknown) => setAnswer(asApiError(error)));
  }, [key]);
  return answer;
}

/** The latest answer of `load`, asked for again every `everyMs` while the page is in view. */
export function usePolled<Answer>(load: () => Promise<Answer>, everyMs: number, key: unknown = ""): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isCurrent = true;
    const poll = (): void => {
      if (document.hidden) return;
      // A failure leaves the last answer standing until the next poll.
      load().then(
        (latest) => isCurrent && setAnswer(latest),
        () => {},
      );
    };
    poll();
    const timer = setInterval(poll, everyMs);
    document.addEventListener("visibilitychange", poll);
    return () => {
      isCurrent = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [key]);
  return answer;
}

export function messageFor(error: unknown): string {
  const { status, code, details } = asApiError(error);
  return status === 0 ? text.unreachable : whyRefused({ code, reason: details.reason });
}

export interface Attempt {
  readonly isBusy: boolean;
  readonly problem: string;
  /** Runs one request at a time, and keeps the reason if it fails. */
  run(request: () => Promise<unknown>): void;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState({ isBusy: false, problem: "" });
  function run(request: () => Promise<unknown>): void {
    if (state.isBusy) return;
    setState({ isBusy: true, problem: "" });
    request().then(
      () => setState({ isBusy: false, problem: "" }),
      (error: unknown) => setState({ isBusy: false, problem: messageFor(error) }),
    );
  }
  return { ...state, run };
}
