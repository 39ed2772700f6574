import { STRANGERS_HEADER } from "../../shared/site.ts";
import { underBase } from "../browser/site.ts";
import { avoidsStrangers } from "../browser/strangers.ts";

/** What went wrong, when it is the page that says so and not an answer of the server. */
export type PageErrorCode = "finished" | "seat-moved" | "removed" | "called-off" | "queue-moved" | "load-failed";

/** `status` is 0 when the server could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** The rest of the answer. */
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }

  /** Whether the same request may well work in a moment. */
  get isPassing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(0, "unreachable", String(error));
}

const TIMEOUT_MS = 6000;

export interface ApiOptions {
  readonly body?: object;
  readonly token?: string | undefined;
  readonly timeoutMs?: number;
}

export async function api<Answer>(method: string, path: string, options: ApiOptions = {}): Promise<Answer> {
  const { body, token, timeoutMs = TIMEOUT_MS } = options;
  try {
    const response = await fetch(underBase(path), {
      method,
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(avoidsStrangers.peek() && { [STRANGERS_HEADER]: "off" }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    const answer = response.status === 204 ? undefined : await response.json();
    if (!response.ok) throw new ApiError(response.status, answer.code, answer.message, answer);
    return answer;
  } catch (error) {
    throw asApiError(error);
  }
}
