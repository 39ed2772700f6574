import type { Commentary } from "../commentary.ts";

/** A move that is answered sooner than this needs no word. */
const NOTICEABLE_MS = 250;

/** Answers to presses that did no harm. Unlike a refusal they give way to news, so none hides a verdict. */
export class PressHints {
  private said = "";
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly commentary: Commentary) {}

  say(message: string): void {
    if (this.commentary.news.peek()) return;
    this.said = message;
    this.commentary.explain(message);
  }

  sayUnlessAnswered(message: string): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.say(message), NOTICEABLE_MS);
  }

  /** For when the table has moved on. */
  withdraw(): void {
    clearTimeout(this.timer);
    if (this.said && this.commentary.hint.peek() === this.said) this.commentary.explain("");
  }
}
