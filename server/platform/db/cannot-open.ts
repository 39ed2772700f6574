import { OperatorError, reasonOf } from "../errors.ts";

const CERTIFICATE_ADVICE =
  "Unlike psql, Nyumba checks the server's certificate even with sslmode=require. Put " +
  "sslmode=verify-full&sslrootcert=<the file of your provider's CA> in DATABASE_URL, or sslmode=no-verify to encrypt " +
  "without that check.";

/** Node says why in many ways, but always with this word. PostgreSQL says it too, of a certificate that we lack. */
function isUntrusted(error: unknown): boolean {
  return /(?<!client )certificate(?! authentication)/.test(reasonOf(error));
}

export function cannotOpen(name: string, error: unknown): OperatorError {
  return error instanceof OperatorError ? error : new OperatorError(`Cannot open ${name}: ${reasonOf(error)}`);
}

/** The URL is left out, since it may hold a password. */
export function cannotOpenPostgres(error: unknown): OperatorError {
  const failure = cannotOpen("the PostgreSQL database (DATABASE_URL)", error);
  return isUntrusted(error) ? new OperatorError(`${failure.message}\n${CERTIFICATE_ADVICE}`) : failure;
}
