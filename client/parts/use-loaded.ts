import { useEffect, useState } from "preact/hooks";
import { pollWhileInView } from "../browser/poll.ts";
import { type ApiError, asApiError } from "../net/api.ts";

/** What `load` gives, or why it failed; undefined until then. It is asked once, as the component mounts. */
export function useLoaded<Answer>(load: () => Promise<Answer>): Answer | ApiError | undefined {
  const [answer, setAnswer] = useState<Answer | ApiError>();
  useEffect(() => {
    load().then(setAnswer, (error: unknown) => setAnswer(asApiError(error)));
  }, []);
  return answer;
}

export interface Polled<Answer> {
  /** A failure leaves the last answer standing. */
  readonly answer?: Answer | undefined;
  /** Why the last try failed. `LoadProblem` shows it. */
  readonly problem?: ApiError | undefined;
  retry(): void;
}

/** The latest answer of `load`, asked for again every `everyMs` while the page is in view, and when `key` changes. */
export function usePolled<Answer>(load: () => Promise<Answer>, everyMs: number, key: unknown = ""): Polled<Answer> {
  const [polled, setPolled] = useState<Polled<Answer>>({ retry() {} });
  useEffect(() => {
    let isCurrent = true;
    let answer: Answer | undefined;
    const show = (problem?: ApiError): void => {
      if (isCurrent) setPolled({ answer, problem, retry });
    };
    async function poll(): Promise<void> {
      try {
        answer = await load();
        show();
      } catch (error) {
        show(asApiError(error));
      }
    }
    function retry(): void {
      show();
      void poll();
    }
    show();
    const stop = pollWhileInView(poll, everyMs);
    return () => {
      isCurrent = false;
      stop();
    };
  }, [key]);
  return polled;
}
