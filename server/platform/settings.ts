import * as z from "zod";
import { DEFAULT_SITE } from "../../shared/site.ts";
import { OperatorError } from "./errors.ts";

function wholeNumber(highest: number): z.ZodType<number, string> {
  const expected = `a whole number from 0 to ${highest}`;
  return z.string().regex(/^\d+$/, expected).transform(Number).pipe(z.number().max(highest, expected));
}

function oneOf<const Choice extends string>(choices: readonly Choice[]): z.ZodType<Choice, string> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(choices, `one of ${choices.join(", ")}`));
}

function urlOf(protocol: RegExp, example: string): z.ZodOptional<z.ZodString> {
  const isValid = (text: string): boolean => URL.canParse(text) && protocol.test(text);
  return z.string().refine(isValid, `a URL such as ${example}`).optional();
}

/** Takes `cards` and `/cards/` alike. Nothing that passes needs escaping in an address, a route or HTML. */
const basePath = z
  .string()
  .refine((text) => !text.includes("://"), "only the path of the address, such as /cards")
  .regex(/^[\w.~/-]*$/, "a path of ASCII letters, digits and - _ . ~, such as /cards")
  .transform((text) => text.split("/").filter(Boolean))
  .refine((parts) => !parts.some((part) => /^\.\.?$/.test(part)), 'a path without "." or "..", such as /cards')
  .transform((parts) => parts.map((part) => `/${part}`).join(""));

const bearerToken = z.string().regex(/^[!-~]+$/, "ASCII without spaces");

/** Their values are never printed. */
const SECRETS = ["databaseUrl", "redisUrl", "metricsToken", "adminToken"];

const schema = z.object({
  port: wholeNumber(65535).default(2567).describe("Port for the page, the API and the sockets (2567)"),
  host: z.string().optional().describe("Address to listen on (all interfaces)"),
  dataDir: z.string().default("./data").describe("Folder for the SQLite file (./data)"),
  databaseUrl: urlOf(/^postgres(ql)?:\/\//, "postgres://user:password@host/nyumba").describe(
    "PostgreSQL to store in, in place of SQLite",
  ),
  redisUrl: urlOf(/^rediss?:\/\//, "redis://host:6379").describe("Redis that makes this one node of many"),
  publicAddress: z
    .string()
    .regex(/^((\[[\da-f:]+\]|[^\s:/]+)(:\d+)?(\/\S*)?|\/\S+)$/i, "host:port[/path] without http://, or only a /path")
    .optional()
    .describe("host:port[/path], or /path on a proxy, at which players reach this node"),
  basePath: basePath.default(DEFAULT_SITE.basePath).describe("Path that everything is served under, such as /cards"),
  strangers: oneOf(["on", "off"])
    .default(DEFAULT_SITE.strangers)
    .describe("off leaves only private tables, private tournaments and solo play (on)"),
  contactUrl: urlOf(/^(https:\/\/|mailto:.+@.)/i, "https://example.org/contact or mailto:host@example.org").describe(
    "https: or mailto: address at which players reach the host",
  ),
  trustProxy: wholeNumber(16).default(0).describe("Number of proxies whose forwarded address is believed (0)"),
  metricsToken: bearerToken.optional().describe("Bearer token for /metrics, which is off without it"),
  adminToken: bearerToken
    .min(16, "at least 16 characters, such as from: openssl rand -hex 32")
    .optional()
    .describe("Bearer token for /admin, which is off without it"),
  matchDays: wholeNumber(36500)
    .default(DEFAULT_SITE.matchDays)
    .describe("Days that a finished match is kept; 0 for ever (90)"),
  guestDays: wholeNumber(36500)
    .default(DEFAULT_SITE.guestDays)
    .describe("Days that an idle guest is kept; 0 for ever (365)"),
  maxTables: wholeNumber(1_000_000)
    .default(5000)
    .describe("Tables past which this node opens no more; 0 for no cap (5000)"),
  limits: oneOf(["on", "off"]).default("on").describe("off lifts the per-address limits, for load tests (on)"),
  logLevel: oneOf(["debug", "info", "warn", "error", "silent"])
    .default("info")
    .describe("debug, info, warn, error or silent (info)"),
});

export type Settings = z.infer<typeof schema>;

/** Each setting is both a flag and an environment variable: `--data-dir` and `DATA_DIR`. */
export const SETTINGS = Object.entries(schema.shape).map(([key, { description }]) => {
  const flag = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return { key, flag, variable: flag.replaceAll("-", "_").toUpperCase(), description };
});

/** A flag wins over its variable, and an empty value counts as none. */
export function readSettings(flags: Record<string, unknown>, env: NodeJS.ProcessEnv): Settings {
  const given = Object.fromEntries(
    SETTINGS.map(({ key, flag, variable }) => [key, String(flags[flag] ?? env[variable] ?? "").trim() || undefined]),
  );
  const parsed = schema.safeParse(given);
  if (parsed.data?.redisUrl && !parsed.data.databaseUrl) {
    throw new OperatorError(
      "REDIS_URL needs DATABASE_URL too: a node rebuilds another's tables from a database that they share, and an " +
        "SQLite file belongs to one node. Set DATABASE_URL to PostgreSQL, or unset REDIS_URL.",
    );
  }
  if (parsed.success) return parsed.data;
  const problems = SETTINGS.flatMap(({ key, flag, variable }) => {
    const issue = parsed.error.issues.find(({ path }) => path[0] === key);
    const instead = SECRETS.includes(key) ? "" : `, not ${JSON.stringify(given[key])}`;
    return issue ? [`${variable} (--${flag}) must be ${issue.message}${instead}.`] : [];
  });
  throw new OperatorError(problems.join("\n"));
}
