import { effect } from "@preact/signals";
import { onEachGesture } from "../../browser/gestures.ts";
import { isMuted } from "../../browser/preferences.ts";
import { CUES, type Cue, type CueSound } from "./cues.ts";
import { Synth } from "./synth.ts";

let synth: Synth | undefined;
let hasSeenGesture = false;

/** Before one, a browser refuses sound and vibration, and complains. Older browsers do not tell of earlier ones. */
function hasHadGesture(): boolean {
  return navigator.userActivation?.hasBeenActive ?? hasSeenGesture;
}

function followMute(): void {
  const isWanted = !isMuted.value && hasHadGesture() && typeof AudioContext === "function";
  if (isWanted) synth ??= new Synth();
  synth?.setAwake(isWanted);
}

/** Lets cues be heard until the returned function is called. */
export function switchSpeakerOn(): () => void {
  const listening = new AbortController();
  // Safari wakes its sound only within a gesture, and puts it back to sleep after a call or a locked screen.
  const onGesture = (): void => {
    hasSeenGesture = true;
    followMute();
  };
  onEachGesture(onGesture, listening.signal);
  const stopFollowing = effect(followMute);
  return () => {
    listening.abort();
    stopFollowing();
    synth?.setAwake(false);
  };
}

export function playCue(cue: Cue): void {
  if (isMuted.peek() || !hasHadGesture()) return;
  const { voices, vibrationMs }: CueSound = CUES[cue];
  synth?.play(voices);
  if (vibrationMs) navigator.vibrate?.([...vibrationMs]);
}
