// Copies SQLite's write-ahead log into the database on a thread of its own, so that no move waits for the disk to sync.
import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

/** As text, so that it runs alike from the sources, from the build and from a bundle. */
const THREAD = `
  const { parentPort, workerData } = require("node:worker_threads");
  const database = new (require(workerData.driver).DatabaseSync)(workerData.file);
  parentPort.on("message", (order) => {
    if (order === "close") {
      database.close();
      return parentPort.close();
    }
    try {
      database.exec("pragma wal_checkpoint(passive)");
    } catch {
      // As on a full disk. All is safe in the log, and the writes themselves report an outage.
    }
    parentPort.postMessage("done");
  });
`;

export class Checkpointer {
  /** Started when it is first needed, and again after it has failed. */
  private worker: Worker | undefined;
  private running: Promise<void> | undefined;

  constructor(private readonly file: string) {}

  /** Starts a checkpoint unless one is running, and resolves at its end. It locks nobody out, and never rejects. */
  run(): Promise<void> {
    this.running ??= this.ask("checkpoint", "message").finally(() => {
      this.running = undefined;
    });
    return this.running;
  }

  async close(): Promise<void> {
    await this.running;
    if (this.worker) await this.ask("close", "exit");
  }

  private async ask(order: "checkpoint" | "close", answer: "message" | "exit"): Promise<void> {
    try {
      this.worker ??= this.start();
      this.worker.ref();
      this.worker.postMessage(order);
      await once(this.worker, answer);
      this.worker.unref();
    } catch {
      // The thread could not start, or not open the file. SQLite's own checkpoint still bounds the log.
      this.worker = undefined;
    }
  }

  private start(): Worker {
    const driver = createRequire(import.meta.url).resolve("@photostructure/sqlite");
    return new Worker(THREAD, { eval: true, execArgv: [], workerData: { driver, file: this.file } });
  }
}
