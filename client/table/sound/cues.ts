/** A tone, or noise through a filter, that glides from one pitch to another as it dies away. */
export interface Voice {
  readonly wave: OscillatorType | "noise";
  readonly fromHz: number;
  readonly toHz: number;
  readonly delayMs: number;
  readonly lengthMs: number;
  /** From 0 to 1. */
  readonly volume: number;
}

export interface CueSound {
  readonly voices: readonly Voice[];
  /** Buzzes and pauses by turns. */
  readonly vibrationMs?: readonly number[];
}

function glide(wave: Voice["wave"], fromHz: number, toHz: number, lengthMs: number, volume: number): Voice {
  return { wave, fromHz, toHz, delayMs: 0, lengthMs, volume };
}

/** Notes are in semitones from the C above middle C. The last one rings on. */
function tune(notes: readonly number[], beatMs: number, volume: number, delayMs = 0): Voice[] {
  return notes.map((note, beat) => {
    const hz = 523.25 * 2 ** (note / 12);
    const beats = beat === notes.length - 1 ? 4 : 2;
    return { ...glide("triangle", hz, hz, beats * beatMs, volume), delayMs: delayMs + beat * beatMs };
  });
}

const SNAP = glide("noise", 3200, 1200, 70, 0.7);

/** Everything that a table can sound like. Each only repeats what the screen shows. */
export const CUES = {
  flip: { voices: [SNAP, glide("sine", 220, 120, 60, 0.3)] },
  shuffle: { voices: [0, 60, 120, 180, 240, 300].map((delayMs) => ({ ...SNAP, delayMs, volume: 0.4 })) },
  shout: { voices: [glide("triangle", 440, 990, 200, 0.6), glide("sine", 660, 1480, 200, 0.25)], vibrationMs: [30] },
  slice: { voices: [glide("noise", 900, 7000, 170, 0.8), glide("sine", 2100, 2600, 220, 0.08)], vibrationMs: [15] },
  bomb: { voices: [glide("noise", 1100, 70, 650, 1), glide("sine", 130, 35, 550, 0.8)], vibrationMs: [180] },
  gain: { voices: tune([4, 7, 12], 65, 0.35) },
  loss: { voices: tune([-8, -13], 120, 0.45), vibrationMs: [40, 40, 40] },
  arrival: { voices: tune([12, 7, 16], 110, 0.3) },
  // These three follow the sound of the action that led to them.
  turn: { voices: tune([7, 12], 70, 0.16, 140), vibrationMs: [20] },
  win: { voices: tune([0, 4, 7, 12, 7, 12, 16], 115, 0.4, 300), vibrationMs: [60, 50, 60, 50, 160] },
  defeat: { voices: tune([4, 2, -1, 0], 170, 0.28, 300) },
} satisfies Record<string, CueSound>;

export type Cue = keyof typeof CUES;
