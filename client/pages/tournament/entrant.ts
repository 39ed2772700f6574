import { computed, effect, signal } from "@preact/signals";
import { DeviceSession } from "../../net/device-session.ts";
import type { TournamentSession } from "./session.ts";

/** From a match's result until the player is ready for the next. Its end card takes the first second or so to come. */
const BREATHER_MS = 7000;
const DIALOG_CHECK_MS = 500;

export interface Match {
  readonly code: string;
  readonly table: DeviceSession;
}

/**
 * Does for a player all that is not playing cards: sits down at each table to which they are called, gets up after the
 * breather, and asks for the next match.
 */
export class Entrant {
  readonly match = signal<Match | undefined>(undefined);
  /** Of the latest result, on this page's clock. */
  readonly breatherEndsAt = signal<number | undefined>(undefined);
  /** Whether their last table closed for want of a rival. */
  readonly wasCalledOff = signal(false);
  /** Kept here too, so that a press outlasts a drop, and no `ready` overtakes it. */
  readonly wantsRest = signal(false);
  /** Nobody is dealt in while they look at another tab, or have put the phone away. */
  private readonly isInView = signal(!document.hidden);
  private readonly hasResult = computed(() => this.match.value?.table.table.value?.phase === "over");

  constructor(private readonly session: TournamentSession) {}

  /** Until the returned function is called. */
  follow(): () => void {
    const noteView = (): void => {
      this.isInView.value = !document.hidden;
    };
    document.addEventListener("visibilitychange", noteView);
    const stops = [
      this.session.call.subscribe((call) => call && this.sitDown(call.code)),
      effect(() => this.getUpIfClosed()),
      effect(() => this.timeBreather()),
      effect(() => this.sendWish()),
    ];
    return () => {
      document.removeEventListener("visibilitychange", noteView);
      for (const stop of stops) stop();
      this.match.peek()?.table.close();
    };
  }

  rest(): void {
    this.wantsRest.value = true;
  }

  comeBack(): void {
    this.session.send("ready");
    this.wantsRest.value = false;
  }

  /** In mid-match, that gives it up. */
  getUp(): void {
    this.match.peek()?.table.leave();
    this.match.value = undefined;
  }

  private sitDown(code: string): void {
    // A player who comes back to the room is called again.
    if (this.match.peek()?.code === code) return;
    this.match.peek()?.table.close();
    const table = new DeviceSession("play");
    void table.beginAt(code);
    this.wasCalledOff.value = false;
    this.match.value = { code, table };
  }

  private getUpIfClosed(): void {
    const problem = this.match.value?.table.problem.value;
    if (!problem) return;
    this.wasCalledOff.value = problem.code === "called-off";
    this.getUp();
  }

  private timeBreather(): (() => void) | undefined {
    if (!this.hasResult.value) return undefined;
    this.breatherEndsAt.value = performance.now() + BREATHER_MS;
    const end = (): void => {
      // A report of a rival, say, is not snatched away half made.
      if (document.querySelector("dialog[open]")) timer = setTimeout(end, DIALOG_CHECK_MS);
      else this.getUp();
    };
    let timer = setTimeout(end, BREATHER_MS);
    return () => clearTimeout(timer);
  }

  private sendWish(): void {
    const { standings, link } = this.session;
    const status = link.value === "connected" ? standings.value?.me?.status : undefined;
    if (!status || status === "resting") return;
    if (this.wantsRest.value) this.session.send("rest");
    else if (status === "between" && !this.match.value && this.isInView.value) this.session.send("ready");
    else if (status === "ready" && !this.isInView.value) this.session.send("unready");
  }
}
