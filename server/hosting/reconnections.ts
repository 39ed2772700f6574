import type { Client, Room } from "@colyseus/core";

interface Wait {
  readonly playerId: string | undefined;
  readonly reconnectionToken: string;
  end(): void;
}

/** A room's waits for dropped clients. Colyseus's own timer would keep a client in memory after its wait has ended. */
export class Reconnections {
  private readonly waits = new Map<string, Wait>();

  constructor(private readonly room: Pick<Room, "allowReconnection">) {}

  /** When the wait is refused, ended or runs out, Colyseus goes on to onLeave. */
  allow(client: Client<{ auth: { playerId: string } }>, seconds: number): void {
    const { sessionId, reconnectionToken, auth } = client;
    const wait = this.room.allowReconnection(client, "manual");
    // A client that never finished joining gets a plain promise, already rejected.
    const end = (): void => void ("reject" in wait && wait.reject(false));
    const timer = setTimeout(end, seconds * 1000);
    const forget = (): void => {
      clearTimeout(timer);
      if (this.waits.get(sessionId)?.end === end) this.waits.delete(sessionId);
    };
    this.waits.set(sessionId, { playerId: auth?.playerId, reconnectionToken, end });
    wait.then(forget, forget);
  }

  end(sessionId: string): void {
    this.waits.get(sessionId)?.end();
  }

  of(playerId: string): Wait[] {
    return [...this.waits.values()].filter((wait) => wait.playerId === playerId);
  }
}
