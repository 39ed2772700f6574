import { signal } from "@preact/signals";
import type { GameTypes } from "../../../shared/game.ts";
import { at } from "../../../shared/lists.ts";
import type { Advance, Match } from "../../../shared/match.ts";
import type { Act } from "../../table/frame.ts";
import type { GameTable, TableInput } from "../../table/game-table.ts";
import { type GuideScript, type GuideStep, isAskedFor, playStep, startGuided } from "../../table/guide-script.ts";
import { COACH, PLAYER } from "../../table/local-match.ts";
import { LocalTable, playerAndCoach } from "../../table/local-table.ts";
import { text as tableText } from "../../text/index.ts";
import { text } from "./text.ts";

/** The coach waits for a new instruction to be read. */
const COACH_MS = { newWords: 3000, sameWords: 1000 };

/** Takes a player through a script. A press that the script does not ask for is answered, and changes nothing. */
export class GuidedMatch implements TableInput {
  readonly local: LocalTable;
  readonly stepsDone = signal(0);
  private match: Match;

  constructor(
    private readonly script: GuideScript,
    private readonly gameTable: GameTable,
  ) {
    this.local = new LocalTable(gameTable, playerAndCoach(text.coach));
    this.match = startGuided(script);
  }

  /** Undefined once the match is won. */
  get step(): GuideStep | undefined {
    return this.script.steps[this.stepsDone.value];
  }

  /** Returns the function that stops it. */
  start(): () => void {
    this.show({ match: this.match, events: [] });
    this.cueCoach();
    return () => this.local.dispose();
  }

  move(move: GameTypes["move"]): void {
    const coachsTurn = tableText.table.notYourTurn(at(this.local.people, COACH).name);
    const isOnTurn = this.match.state.turn === PLAYER;
    this.attempt(move, this.step?.whyNot ?? (isOnTurn ? text.notThat : coachsTurn));
  }

  claim(): void {
    this.attempt("claim", this.script.whyNoClaim ?? text.notThat);
  }

  explain(message: string): void {
    this.local.commentary.explain(message);
  }

  private attempt(act: Act, whyNot: string): void {
    const { step } = this;
    if (!step) return;
    if (isAskedFor(step, act)) this.play(step, act);
    else this.explain(whyNot);
  }

  private play(step: GuideStep, act: Act): void {
    if (step.seat === PLAYER) this.explain("");
    if (act === "claim") this.local.commentary.say(step.seat, { kind: "shout", text: this.gameTable.shout ?? "" });
    this.stepsDone.value++;
    this.show(playStep(this.match, step, act));
    this.cueCoach(step.say);
  }

  private show(next: Advance): void {
    const { step } = this;
    this.match = next.match;
    this.local.show(next, { asksFor: (act) => step !== undefined && isAskedFor(step, act) });
  }

  private cueCoach(lastSaid = ""): void {
    const { step } = this;
    if (step?.seat !== COACH) return;
    this.local.after(COACH_MS[step.say === lastSaid ? "sameWords" : "newWords"], () => this.play(step, step.act));
  }
}
