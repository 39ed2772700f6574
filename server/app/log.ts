import type { Writable } from "node:stream";
import { type Logger, pino } from "pino";
import type { Settings } from "../platform/settings.ts";

/** How much of the log may wait in memory for a reader that has stalled. */
export const MAX_BACKLOG_BYTES = 1024 * 1024;

function nonBlockingStdout(): Writable {
  // Node would wait for a terminal that has been stopped with Ctrl-S, and has no public way to say otherwise.
  if (process.stdout.isTTY) Reflect.get(process.stdout, "_handle").setBlocking(false);
  return process.stdout;
}

/**
 * A line that cannot be written is dropped and counted. pino's own destination throws on a full disk, keeps any amount
 * for a stalled reader, and waits for either for ever as the process exits.
 */
export function createLog(level: Settings["logLevel"], out: Writable = nonBlockingStdout()): Logger {
  let lost = 0;

  function afterWrite(error: Error | null | undefined): void {
    if (error) lost++;
    if (error || lost === 0 || out.writableLength > 0) return;
    const lines = lost;
    lost = 0;
    log.warn({ lines }, "Part of the log was lost");
  }

  function write(line: string): void {
    if (out.writableLength < MAX_BACKLOG_BYTES) out.write(line, afterWrite);
    else lost++;
  }

  // Each write hears of its own failure. Without a listener it would also end the process.
  out.on("error", () => {});
  const log = pino({ level }, { write });
  return log;
}
