import { signal } from "@preact/signals";
import { createContext } from "preact";
import { at } from "../../shared/lists.ts";
import type { Seat } from "../../shared/seats.ts";
import type { VerdictClaim } from "../../shared/table.ts";
import type { Person } from "../parts/people.ts";
import { text } from "../text/index.ts";
import { finishTimeMs } from "./contests.ts";
import type { Frame, Mover } from "./frame.ts";
import type { GameTable, Line } from "./game-table.ts";

const NEWS_MS = 3500;
const HINT_MS = 2500;
const BUBBLE_MS = { shout: 900, emote: 2500 };
const LOG_LENGTH = 4;

export interface News extends Line {
  /** The photo finish. */
  readonly detail?: string;
}

export interface Bubble {
  readonly kind: keyof typeof BUBBLE_MS;
  readonly text: string;
}

interface Finisher {
  readonly isYou: boolean;
  readonly time: string;
}

/**
 * The winner's time, then the viewer's own or else the runner-up's, then how many more claimed. A longer list would
 * cover the cards, so only the log has it.
 */
function timesInNews(finishers: readonly Finisher[]): string[] {
  const chaser = finishers.slice(1).find(({ isYou }) => isYou) ?? at(finishers, 1);
  const times = [at(finishers, 0).time, chaser.time];
  const more = finishers.length - times.length;
  return more > 0 ? [...times, `+${more}`] : times;
}

/** "900 ms + 800": a player's own time, and then their handicap. */
function withDelay(sayTime: (ms: number) => string, claim: VerdictClaim, winner: VerdictClaim): string {
  const { delayMs } = claim;
  const timeMs = finishTimeMs(claim, winner);
  return delayMs ? `${sayTime(Math.max(0, timeMs - delayMs))} + ${delayMs}` : sayTime(timeMs);
}

function joined(lines: readonly Line[]): string {
  return lines.map((line) => line.text).join(" ");
}

/** What is said about a table: the log, the news above the felt, and the bubbles over the players. */
export class Commentary {
  readonly log = signal<readonly { readonly id: number; readonly text: string }[]>([]);
  readonly news = signal<News | undefined>(undefined);
  readonly hint = signal("");
  readonly bubbles = signal<Readonly<Record<Seat, Bubble | undefined>>>({});
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();
  private contest: VerdictClaim[] = [];
  private lineCount = 0;
  private version: number | undefined;

  constructor(
    private readonly gameTable: GameTable,
    /** With `keepsNews`, news stays until the next version rather than for a few seconds, as a paused replay needs. */
    private readonly options: { readonly keepsNews?: boolean } = {},
  ) {}

  /** To be called once for each version. */
  follow(frame: Frame): void {
    if (frame.isDeal || this.version !== frame.version - 1) {
      this.clear();
      if (this.gameTable.opening) this.tell([this.gameTable.opening(frame)]);
    }
    if (this.options.keepsNews) this.news.value = undefined;
    this.version = frame.version;
    const lines = frame.events.flatMap((event) => this.gameTable.narrate(event, frame) ?? []);
    if (frame.movedBy) this.tellAsOne(lines, frame.movedBy, frame.people);
    else this.tell(lines);
  }

  clear(): void {
    this.log.value = [];
    this.news.value = undefined;
  }

  tell(lines: readonly Line[]): void {
    this.record(lines.map((line) => line.text));
    const news = lines.filter((line) => line.news);
    if (news.length > 0) this.announce({ text: joined(news), news: news[0]?.news });
  }

  /** Late claims that come in a further verdict join the photo finish of the one before. */
  verdict(claims: readonly VerdictClaim[], people: readonly Person[]): void {
    if (claims[0]?.outcome !== "late") this.contest = [];
    const isInContest = ({ outcome, behindMs, seat }: VerdictClaim): boolean =>
      outcome === "won" ||
      (behindMs !== undefined && this.contest.length > 0 && !this.contest.some((claim) => claim.seat === seat));
    for (const claim of claims) if (isInContest(claim)) this.contest.push(claim);
    const [winner] = this.contest;
    if (!winner) return;
    const finishers = this.contest
      .toSorted((a, b) => (a.behindMs ?? 0) - (b.behindMs ?? 0))
      .map((claim) => {
        const person = at(people, claim.seat);
        return { isYou: person.isYou, time: withDelay((ms) => text.table.time(person, ms), claim, winner) };
      });
    const isPhotoFinish = finishers.length > 1;
    if (isPhotoFinish) this.record([text.table.photoFinish(finishers.map(({ time }) => time))]);
    // With delays, a phone has no room for the title too.
    const hasDelays = this.contest.some(({ delayMs }) => delayMs);
    const sayTimes = hasDelays ? (times: readonly string[]) => times.join(", ") : text.table.photoFinish;
    const detail = isPhotoFinish ? sayTimes(timesInNews(finishers)) : withDelay(text.table.reaction, winner, winner);
    this.announce({ text: "", news: "good", ...this.news.value, detail });
  }

  explain(message: string): void {
    this.hint.value = message;
    this.later("hint", HINT_MS, () => {
      this.hint.value = "";
    });
  }

  say(seat: Seat, bubble: Bubble): void {
    this.bubbles.value = { ...this.bubbles.value, [seat]: bubble };
    this.later(`bubble ${seat}`, BUBBLE_MS[bubble.kind], () => {
      this.bubbles.value = { ...this.bubbles.value, [seat]: undefined };
    });
  }

  dispose(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
  }

  /** A phone shows only the last line or the news, so each must start by saying who moved for the player. */
  private tellAsOne([move, ...results]: readonly Line[], { kind, seat }: Mover, people: readonly Person[]): void {
    const timeUp: Line[] = kind === "clock" ? [{ text: text.clock.timeUp(at(people, seat)) }] : [];
    const start = move ? [...timeUp, move] : timeUp;
    if (start.length === 0) return;
    this.record([joined([...start, ...results])]);
    const told = [...start, ...results.filter((line) => line.news)];
    const news = told.find((line) => line.news)?.news ?? (kind === "clock" ? "plain" : undefined);
    if (news) this.announce({ text: joined(told), news });
  }

  private record(lines: readonly string[]): void {
    const added = lines.map((line) => ({ id: this.lineCount++, text: line }));
    this.log.value = [...this.log.value, ...added].slice(-Math.max(LOG_LENGTH, added.length));
  }

  private announce(news: News): void {
    this.news.value = news;
    if (this.options.keepsNews) return;
    this.later("news", NEWS_MS, () => {
      this.news.value = undefined;
    });
  }

  private later(name: string, afterMs: number, run: () => void): void {
    clearTimeout(this.timers.get(name));
    this.timers.set(name, setTimeout(run, afterMs));
  }
}

export const CommentaryContext = createContext<Commentary | undefined>(undefined);
