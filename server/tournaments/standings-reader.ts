import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { now } from "../platform/clock.ts";
import type { Db } from "../platform/db/schema.ts";
import { Mutex } from "../platform/mutex.ts";
import { Throttle } from "../platform/throttle.ts";
import { withResult } from "./entrant.ts";
import { loadEntrants } from "./queries.ts";
import { loadSettledSeats } from "./seats.ts";
import { type Standings, standingsOf } from "./standings.ts";

/** For each tournament. */
const READINGS_PER_SECOND = 5;

/**
 * Reads standings for the routes. A thousand players may ask for a thousand rows as their tournament ends, so those who
 * ask together share a reading. It begins after they have all asked, and so is never out of date.
 */
export class StandingsReader {
  private readonly next = new Map<string, Promise<Standings>>();
  private readonly throttle = new Throttle(READINGS_PER_SECOND);
  private readonly answers = new Mutex();

  constructor(private readonly db: Db) {}

  async read(code: string): Promise<Standings> {
    const reading = this.next.get(code) ?? this.readWhenDue(code);
    this.next.set(code, reading);
    const standings = await reading;
    // One answer in a turn of the event loop, or sending them all would stall every table.
    await this.answers.run(() => nextTurn());
    return standings;
  }

  private async readWhenDue(code: string): Promise<Standings> {
    await sleep(Math.max(0, this.throttle.take(code) - now()));
    this.next.delete(code);
    return loadStandings(this.db, code);
  }
}

/** A result is in them from the moment that it is stored, whether or not the tournament's node has counted it. */
async function loadStandings(db: Db, code: string): Promise<Standings> {
  // In this order, so that a seat which is counted between the two readings is found once.
  const settled = new Map((await loadSettledSeats(db, code)).map((seat) => [seat.playerId, seat]));
  const entrants = (await loadEntrants(db, code)).map((entrant) => {
    const seat = settled.get(entrant.playerId);
    return seat && seat.table === entrant.table ? withResult(entrant, seat.result) : entrant;
  });
  return standingsOf(entrants);
}
