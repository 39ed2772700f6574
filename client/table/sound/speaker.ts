import { effect, signal, untracked } from "@preact/signals";
import { onEachGesture } from "../../browser/gestures.ts";
import { isMuted } from "../../browser/preferences.ts";
import { CUES, type Cue, type CueSound } from "./cues.ts";
import { Synth } from "./synth.ts";

let synth: Synth | undefined;
const hasSeenGesture = signal(false);
let users = 0;

/** Before one, a browser refuses sound and vibration, and complains. Older browsers do not tell of earlier ones. */
export function hasHadGesture(): boolean {
  // Read first, so that whatever asks is told of the gesture.
  const hasSeen = hasSeenGesture.value;
  return navigator.userActivation?.hasBeenActive ?? hasSeen;
}

function followMute(): void {
  const isWanted = !isMuted.value && hasHadGesture() && typeof AudioContext === "function";
  if (isWanted) synth ??= new Synth();
  synth?.setAwake(isWanted);
}

/** Lets cues be heard until each caller has called the returned function. */
export function switchSpeakerOn(): () => void {
  const listening = new AbortController();
  users++;
  // Safari wakes its sound only within a gesture, and puts it back to sleep after a call or a locked screen.
  const onGesture = (): void => {
    hasSeenGesture.value = true;
    followMute();
  };
  onEachGesture(onGesture, listening.signal);
  const stopFollowing = effect(followMute);
  return () => {
    listening.abort();
    stopFollowing();
    if (--users === 0) synth?.setAwake(false);
  };
}

export function playCue(cue: Cue): void {
  if (untracked(() => isMuted.value || !hasHadGesture())) return;
  const { voices, vibrationMs }: CueSound = CUES[cue];
  synth?.play(voices);
  if (vibrationMs) navigator.vibrate?.([...vibrationMs]);
}
