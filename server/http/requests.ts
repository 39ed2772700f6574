import { getBearerToken } from "@colyseus/core";
import type { Request } from "express";
import type { ZodType } from "zod";
import { describeProblem } from "../../shared/protocol.ts";
import { RequestError } from "../errors.ts";

export function tokenOf(request: Request): string | undefined {
  return getBearerToken(request.headers.authorization ?? "") || undefined;
}

/** The socket's own address, unless TRUST_PROXY says to believe a forwarded one. */
export function addressOf(request: Request): string {
  return request.ip ?? "";
}

export function bodyOf<Body>(request: Request, schema: ZodType<Body>): Body {
  const parsed = schema.safeParse(request.body ?? {});
  if (parsed.success) return parsed.data;
  throw new RequestError(400, "bad-request", describeProblem(parsed.error));
}
