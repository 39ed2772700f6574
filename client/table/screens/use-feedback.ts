import { effect, type ReadonlySignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { NOBODY } from "../../../shared/seats.ts";
import { keepScreenAwake } from "../../browser/wake-lock.ts";
import { text } from "../../text/index.ts";
import type { Commentary } from "../commentary.ts";
import type { Frame } from "../frame.ts";
import type { GameTable } from "../game-table.ts";
import { playCue, switchSpeakerOn } from "../sound/speaker.ts";
import { cuesOf } from "./frame-cues.ts";

export interface FeelProps {
  readonly gameTable: GameTable;
  readonly frames: ReadonlySignal<Frame | undefined>;
  readonly commentary: Commentary;
  readonly isYourTurn: boolean;
}

/** All that a table does beyond its picture: sound, vibration, the tab's title, and a screen that stays on. */
export function useFeedback({ gameTable, frames, commentary, isYourTurn }: FeelProps): void {
  const isUnderWay = frames.value?.view.winner === NOBODY;
  useEffect(switchSpeakerOn, []);
  useEffect(() => soundFrames(gameTable, frames), [gameTable, frames]);
  useEffect(() => soundShouts(commentary), [commentary]);
  useEffect(() => (isUnderWay ? keepScreenAwake() : undefined), [isUnderWay]);
  useEffect(() => (isYourTurn ? prefixTitle(`${text.table.yourTurn} · `) : undefined), [isYourTurn]);
}

function soundFrames(gameTable: GameTable, frames: FeelProps["frames"]): () => void {
  let last: Frame | undefined;
  return effect(() => {
    const frame = frames.value;
    if (frame) for (const cue of cuesOf(gameTable, last, frame)) playCue(cue);
    last = frame;
  });
}

function soundShouts(commentary: Commentary): () => void {
  let last = Object.values(commentary.bubbles.peek());
  return effect(() => {
    const bubbles = Object.values(commentary.bubbles.value);
    if (bubbles.some((bubble) => bubble?.kind === "shout" && !last.includes(bubble))) playCue("shout");
    last = bubbles;
  });
}

function prefixTitle(prefix: string): () => void {
  document.title = prefix + document.title;
  return () => {
    document.title = document.title.replace(prefix, "");
  };
}
