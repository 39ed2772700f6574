import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { storedSignal } from "../browser/stored-signal.ts";
import { api, asApiError } from "../net/api.ts";
import { type Attempt, useAttempt } from "../parts/use-attempt.ts";
import { type Polled, usePolled } from "../parts/use-loaded.ts";

const POLL_EVERY_MS = 5000;

/** Kept for this tab alone, and only until it is closed. */
export const token = storedSignal("adminToken", "", (stored) => typeof stored === "string", "sessionStorage");

/** Each act may change any panel, so all ask again after one. */
const actsDone = signal(0);

export async function adminApi<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  try {
    return await api<Answer>(method, `/api/admin${path}`, { token: token.value, ...(body && { body }) });
  } catch (error) {
    // Polling on with a token that has been changed would use up the host's tries.
    if (asApiError(error).status === 401) token.value = "";
    throw error;
  }
}

/** A new `path` has no answer until its own has come. */
export function useAdminData<Answer>(path: string): Polled<Answer> {
  const load = async () => ({ path, data: await adminApi<Answer>("GET", path) });
  const { answer, ...rest } = usePolled(load, POLL_EVERY_MS, `${actsDone.value} ${path}`);
  const [last, setLast] = useState(answer);
  if (answer && answer !== last) setLast(answer);
  return { ...rest, answer: last?.path === path ? last.data : undefined };
}

export function describeError(error: unknown): string {
  const { status, message } = asApiError(error);
  return status === 0 ? "The server cannot be reached." : message;
}

export function useActing(): Attempt {
  const attempt = useAttempt(describeError);
  return { ...attempt, run: (request) => attempt.run(() => request().finally(() => actsDone.value++)) };
}
