import { Writable } from "node:stream";
import { expect, test } from "vitest";
import { createLog, MAX_BACKLOG_BYTES } from "../../../server/app/log.ts";

test("lines wait for a stalled reader up to the limit, and those past it are counted", async () => {
  const lines = [];
  const reader = new Writable({
    write(line, _encoding, done) {
      lines.push(String(line));
      done();
    },
  });
  const log = createLog("info", reader);
  reader.cork();
  reader.write(" ".repeat(MAX_BACKLOG_BYTES - 1));
  log.info("Just under");
  log.info("Just over");
  reader.uncork();
  await expect
    .poll(() => lines.slice(1).map((line) => JSON.parse(line)))
    .toMatchObject([{ msg: "Just under" }, { msg: "Part of the log was lost", lines: 1 }]);
});
