import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { backup } from "../../../../server/app/cli/backup.ts";
import { openStore } from "../../../../server/platform/db/store.ts";
import { scratchFolder } from "../../../support/server.ts";

const DESCRIPTORS = "/proc/self/fd";

function openFiles() {
  const links = readdirSync(DESCRIPTORS).map((descriptor) => join(DESCRIPTORS, descriptor));
  return links.filter(existsSync).map((link) => readlinkSync(link));
}

// As on Windows.
vi.mock("node:fs", async (importOriginal) => {
  const fs = await importOriginal();
  function renameSync(from, to) {
    if (openFiles().includes(fs.realpathSync(from))) throw new Error(`EBUSY: ${from} is open`);
    fs.renameSync(from, to);
  }
  return { ...fs, renameSync };
});

test.skipIf(!existsSync(DESCRIPTORS))("a backup is closed before it is renamed, and is one file", async () => {
  const [dataDir, folder] = [scratchFolder(), scratchFolder()];
  const store = await openStore(dataDir);
  onTestFinished(() => store.close());
  await backup([join(folder, "copy")], { dataDir });
  expect(readdirSync(folder)).toEqual(["copy"]);
});
