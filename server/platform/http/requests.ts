import { getBearerToken } from "@colyseus/core";
import type { Request } from "express";
import type { ZodType } from "zod";
import { describeProblem } from "../../../shared/protocol.ts";
import { RequestError } from "../errors.ts";
import { addressBehind } from "./addresses.ts";

export function tokenOf(request: Request): string | undefined {
  return getBearerToken(request.headers.authorization ?? "") || undefined;
}

export function addressOf(request: Request): string {
  return addressBehind(request.app.get("trust proxy"), request);
}

export function bodyOf<Body>(request: Request, schema: ZodType<Body>): Body {
  const parsed = schema.safeParse(request.body ?? {});
  if (parsed.success) return parsed.data;
  throw new RequestError(400, "bad-request", describeProblem(parsed.error));
}
