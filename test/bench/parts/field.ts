// The players of one tournament, in a process of their own.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setPriority } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";
import { range, sum } from "../../../shared/lists.ts";
import { enter } from "../../support/players.ts";
import { newGuest } from "../../support/server.ts";
import { Competitor, newTournament } from "../../support/tournament.ts";

globalThis.WebSocket ??= WebSocket;

const ENTERING_AT_ONCE = 10;
const BREATHER_MS = 4000;

/** `enter`, `start` and `finish` each resolve once that is done, the last with how many matches each player had. */
export function startField(url, size, pace) {
  const child = fork(fileURLToPath(import.meta.url), [url, size, pace]);
  const failed = once(child, "exit").then(() => Promise.reject(new Error("The field's process has ended")));
  failed.catch(() => {});
  const ask = (step) => async () => {
    child.send(step);
    return (await Promise.race([once(child, "message"), failed]))[0].answer;
  };
  return { enter: ask("enter"), start: ask("start"), finish: ask("finish"), stop: () => child.kill() };
}

async function until(isDone) {
  while (!isDone()) await sleep(50);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [url, size, pace] = process.argv.slice(2);
  const [site, competitors] = [{ url }, []];
  let organiser;
  const STEPS = {
    /** With an organiser and a projector, who follow every row. */
    async enter() {
      const teacher = await newGuest(site, "Teacher");
      const { code } = await newTournament(site, teacher, { options: { pace, hitsToWin: 3 } });
      organiser = await enter(site, "joinById", code, { watch: true }, teacher);
      await enter(site, "joinById", code, { watch: true });
      while (competitors.length < Number(size)) {
        const numbers = range(ENTERING_AT_ONCE).map((offset) => competitors.length + offset);
        for (const guest of await Promise.all(numbers.map((n) => newGuest(site, `Player ${n}`)))) {
          const reactionMs = 400 + ((competitors.length * 37) % 50) * 10;
          competitors.push(new Competitor(site, code, guest, { reactionMs, breatherMs: BREATHER_MS }));
        }
        await until(() => competitors.every(({ room }) => room));
      }
      await until(() => competitors.every(({ room }) => room.status === "ready"));
    },
    async start() {
      organiser.send("start");
      await until(() => competitors.every(({ hasSat }) => hasSat));
    },
    async finish() {
      organiser.send("finish", { now: true });
      await Promise.all(competitors.map(({ finished }) => finished));
      return sum(competitors.map(({ matches }) => matches)) / competitors.length;
    },
  };
  // Real clients do not take their CPU from the server.
  setPriority(10);
  process.on("disconnect", () => process.exit());
  process.on("message", async (step) => process.send({ answer: await STEPS[step]() }));
}
