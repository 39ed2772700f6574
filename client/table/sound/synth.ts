import type { Voice } from "./cues.ts";

const MASTER_VOLUME = 0.45;
const ATTACK_SECONDS = 0.005;
/** An exponential ramp cannot reach zero. */
const SILENCE = 0.001;

/** Makes voices audible. A browser lets it be made only after a gesture. */
export class Synth {
  private readonly context = new AudioContext();
  private readonly noise = new AudioBuffer({ length: this.context.sampleRate, sampleRate: this.context.sampleRate });

  constructor() {
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }

  /** A device without sound refuses, and the match goes on in silence. */
  setAwake(isAwake: boolean): void {
    (isAwake ? this.context.resume() : this.context.suspend()).catch(() => {});
  }

  play(voices: readonly Voice[]): void {
    // A sleeping context would keep them all, and play them together when it wakes.
    if (this.context.state !== "running") return;
    for (const voice of voices) this.sound(voice);
  }

  private sound({ wave, fromHz, toHz, delayMs, lengthMs, volume }: Voice): void {
    const { context } = this;
    const start = context.currentTime + delayMs / 1000;
    const end = start + lengthMs / 1000;
    const { source, pitched } = this.nodesFor(wave);
    pitched.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume * MASTER_VOLUME, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENCE, end);
    pitched.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }

  private nodesFor(wave: Voice["wave"]): {
    source: AudioScheduledSourceNode;
    pitched: OscillatorNode | BiquadFilterNode;
  } {
    if (wave !== "noise") {
      const oscillator = new OscillatorNode(this.context, { type: wave });
      return { source: oscillator, pitched: oscillator };
    }
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise });
    const filter = new BiquadFilterNode(this.context, { type: "bandpass" });
    source.connect(filter);
    return { source, pitched: filter };
  }
}
