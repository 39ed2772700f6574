import { OperatorError, reasonOf } from "../errors.ts";

export function cannotOpen(name: string, error: unknown): OperatorError {
  return error instanceof OperatorError ? error : new OperatorError(`Cannot open ${name}: ${reasonOf(error)}`);
}

/** The URL is left out, since it may hold a password. */
export function cannotOpenPostgres(error: unknown): OperatorError {
  return cannotOpen("the PostgreSQL database (DATABASE_URL)", error);
}
