// A lone server takes every open table as its own, so no other may run on its database. The system or PostgreSQL frees
// these locks when their process dies, and commands such as `backup` take none.
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import pg from "pg";
import { OperatorError } from "../errors.ts";
import { newId } from "../ids.ts";
import { Mutex } from "../mutex.ts";
import { cannotOpen, cannotOpenPostgres } from "./cannot-open.ts";
import { sessionConfig } from "./postgres.ts";
import { sqliteFault } from "./sqlite.ts";

/** For a server that is stopping, or has just been killed, to be gone. */
const WAIT_MS = 2000;
const LOCK_FILE = "nyumba.lock";
/** "nyumba" in ASCII. Each database has its own advisory locks. */
const ADVISORY_KEY = 0x6e79756d6261;
const LOCK_NOT_AVAILABLE = "55P03";

/** A machine that loses power closes no connection. With these, PostgreSQL ends its session in about 11 s. */
const SESSION_SETTINGS = `set lock_timeout = ${WAIT_MS}; set tcp_user_timeout = 11000;
  set tcp_keepalives_idle = 5; set tcp_keepalives_interval = 2; set tcp_keepalives_count = 3`;

export class SecondServerError extends OperatorError {}

export interface ServerLock {
  /** Takes the lock again if it has been lost. Throws a SecondServerError if another server has been quicker. */
  renew(): Promise<void>;
  release(): Promise<void>;
}

/** Node has no file locks, so this is SQLite's, on an empty file that is never written. */
export function lockDataDir(dataDir: string): ServerLock {
  const folder = resolve(dataDir);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const file = new DatabaseSync(resolve(folder, LOCK_FILE), { timeout: WAIT_MS });
    try {
      file.exec("pragma journal_mode = memory; begin immediate");
    } catch (error) {
      file.close();
      throw error;
    }
    return { renew: async () => {}, release: async () => void (file.isOpen && file.close()) };
  } catch (error) {
    if (sqliteFault(error) !== "locked") throw cannotOpen(`the folder ${folder} (DATA_DIR)`, error);
    throw new SecondServerError(
      `Another Nyumba server is using ${folder} (DATA_DIR). Stop it first, or give this one a folder of its own.`,
    );
  }
}

/** The nodes of a cluster share the lock, and a lone server has it alone. */
export async function lockPostgres(url: string, kind: "shared" | "exclusive"): Promise<ServerLock> {
  const lock = new AdvisoryLock(url, kind);
  await lock.renew().catch((error: unknown) => {
    throw cannotOpenPostgres(error);
  });
  return lock;
}

/** Held by a session of its own, and lost with it. */
class AdvisoryLock implements ServerLock {
  private readonly sessionName = `nyumba lock ${newId()}`;
  private readonly mutex = new Mutex();
  private session: pg.Client | undefined;

  constructor(
    private readonly url: string,
    private readonly kind: "shared" | "exclusive",
  ) {}

  renew(): Promise<void> {
    return this.mutex.run(async () => {
      if (await this.isHeld()) return;
      void this.session?.end();
      this.session = undefined;
      this.session = await this.take();
    });
  }

  release(): Promise<void> {
    return this.mutex.run(async () => this.session?.end());
  }

  /** A session that has become read-only was left behind by a failover, and its lock with it. */
  private async isHeld(): Promise<boolean> {
    const answer = await this.session?.query("show transaction_read_only").catch(() => undefined);
    return answer?.rows[0].transaction_read_only === "off";
  }

  private async take(): Promise<pg.Client> {
    // A connection that breaks between queries would otherwise end the process.
    const session = new pg.Client(sessionConfig(this.url, "prompt")).on("error", () => {});
    try {
      await session.connect();
      // PostgreSQL may not have noticed yet that our last session is lost.
      await session.query("select pg_terminate_backend(pid) from pg_stat_activity where application_name = $1", [
        this.sessionName,
      ]);
      await session.query(`${SESSION_SETTINGS}; set application_name = ${pg.escapeLiteral(this.sessionName)}`);
      await session.query(`select pg_advisory_lock${this.kind === "shared" ? "_shared" : ""}($1)`, [ADVISORY_KEY]);
      return session;
    } catch (error) {
      void session.end();
      if (Object(error).code !== LOCK_NOT_AVAILABLE) throw error;
      throw new SecondServerError(
        "Another Nyumba server is using this PostgreSQL database (DATABASE_URL). Stop it first, or give all of them " +
          "the same REDIS_URL, which makes them one cluster.",
      );
    }
  }
}
