import { useEffect, useState } from "preact/hooks";
import { type ApiError, asApiError } from "../net/api.ts";

/** What `load` gives, or why it failed; undefined until then. It is asked once, as the component mounts. */
export function useLoaded<Answer>(load: () => Promise<Answer>): Answer | ApiError | undefined {
  const [answer, setAnswer] = useState<Answer | ApiError>();
  useEffect(() => {
    load().then(setAnswer, (error: unknown) => setAnswer(asApiError(error)));
  }, []);
  return answer;
}

/** The latest answer of `load`, asked for again every `everyMs` while the page is in view, and when `key` changes. */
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
