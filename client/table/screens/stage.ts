import Phaser from "phaser";
import { afterFrame } from "../../browser/after-frame.ts";
import { holdRendering } from "../../browser/hold-rendering.ts";
import type { Frame } from "../frame.ts";
import type { Size } from "../geometry.ts";
import type { TableScene } from "../table-scene.ts";

/** More than this costs memory and shows nothing finer. */
const MAX_PIXEL_RATIO = 3;

/** Phaser would measure its parent twice a second, which forces a layout. It is told of each resize. */
const NEVER_MS = Number.POSITIVE_INFINITY;

/** After so many races whose first frame took this long, nothing moves: patches and presses would wait behind it. */
const SLOW_RACES = 3;
const SLOW_FRAME_MS = 50;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Whatever can change the picture of one version. */
function lookOf(frame: Frame | undefined): string {
  return [frame?.isCovered, frame?.anchor, frame?.view.viewer, frame?.sharing?.seats].join();
}

/** One Phaser game for one scene. Its loop sleeps whenever nothing moves. */
export class Stage {
  private game: Phaser.Game | undefined;
  private isReady = false;
  private isDestroyed = false;
  private size: Size | undefined;
  private frame: Frame | undefined;
  private isPaintDue = false;
  private isWaking = false;
  private onRaceShown: (() => void) | undefined;
  private slowRacesInARow = 0;
  private readonly listening = new AbortController();

  constructor(
    private readonly parent: HTMLElement,
    private readonly scene: TableScene,
    /** Called in the render that first shows a frame. */
    private readonly onPainted: (frame: Frame) => void,
  ) {
    // A tab that comes back shows the present table, with no backlog of animations.
    document.addEventListener("visibilitychange", () => this.present(false), { signal: this.listening.signal });
    this.followPixelRatio();
    void scene.loadArt().then(() => {
      if (!this.isDestroyed) this.boot(parent);
    });
  }

  resize(size: Size): void {
    const isFirst = !this.size;
    this.size = size;
    if (!this.game || !this.isReady) return;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    this.game.scale.resize(Math.round(size.width * ratio), Math.round(size.height * ratio));
    this.scene.resize(size, ratio);
    // A busy browser may start Phaser before it has measured the felt.
    if (isFirst) this.present(true);
  }

  show(frame: Frame | undefined): void {
    const shown = this.frame;
    this.frame = frame;
    const isSameTable = shown?.matchId === frame?.matchId && shown?.version === frame?.version;
    if (isSameTable && lookOf(shown) === lookOf(frame)) return;
    const isRace = frame !== undefined && this.isReady && !document.hidden && this.scene.startsRace(frame);
    if (isRace) this.onRaceShown ??= this.beginRace();
    this.present(!isSameTable);
  }

  destroy(): void {
    this.isDestroyed = true;
    this.listening.abort();
    // Phaser takes itself apart in its next step.
    this.game?.destroy(true);
    if (this.isReady) this.game?.loop.wake();
    this.isReady = false;
  }

  /** A window that is moved to another screen keeps its size, so no resize tells of it. */
  private followPixelRatio(): void {
    const sharpen = (): void => {
      if (this.size) this.resize(this.size);
      this.followPixelRatio();
    };
    const once = { once: true, signal: this.listening.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", sharpen, once);
  }

  /** Clears the way for a race's first frame, and times it. Returns what to call once that is on the screen. */
  private beginRace(): () => void {
    const releaseRendering = holdRendering();
    const beganAt = performance.now();
    return () => {
      releaseRendering();
      // It would be quicker without its motion, so a device that has proved slow stays so.
      if (this.isSlow) return;
      this.slowRacesInARow = performance.now() - beganAt > SLOW_FRAME_MS ? this.slowRacesInARow + 1 : 0;
      this.parent.toggleAttribute("data-slow", this.isSlow);
    };
  }

  private get isSlow(): boolean {
    return this.slowRacesInARow >= SLOW_RACES;
  }

  private present(mayMove: boolean): void {
    if (!this.game || !this.isReady || !this.size) return;
    // Waking runs a step at once, which would draw the old table once more while the new one waits.
    this.game.isPaused = true;
    this.wake();
    this.game.isPaused = false;
    // The time slept must be used up before any new tween is added.
    if (!this.scene.isMoving) this.scene.tweens.tick();
    this.scene.show(this.frame, mayMove && !document.hidden && !reducedMotion.matches && !this.isSlow);
    this.isPaintDue = true;
  }

  private wake(): void {
    this.isWaking = true;
    this.game?.loop.wake();
    this.isWaking = false;
  }

  private afterRender(): void {
    if (this.isWaking) return;
    if (this.isPaintDue && this.frame) this.onPainted(this.frame);
    this.isPaintDue = false;
    if (this.onRaceShown) afterFrame(this.onRaceShown);
    this.onRaceShown = undefined;
    if (!this.scene.isMoving) this.game?.loop.sleep();
  }

  private boot(parent: HTMLElement): void {
    const game = new Phaser.Game({
      type: Phaser.AUTO,
      parent,
      transparent: true,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      // Presses land on the DOM controls above the canvas.
      input: { keyboard: false, mouse: false, touch: false, windowEvents: false },
      scale: { mode: Phaser.Scale.NONE, width: 1, height: 1, expandParent: false, resizeInterval: NEVER_MS },
      render: { antialiasGL: false },
      fps: { smoothStep: false },
      scene: this.scene,
    });
    this.game = game;
    game.events.once(Phaser.Core.Events.POST_RENDER, () => {
      if (this.isDestroyed) return;
      this.isReady = true;
      // A phone that is short of memory takes the canvas's context away, and gives it back blank.
      for (const restored of ["webglcontextrestored", "contextrestored"]) {
        game.canvas.addEventListener(restored, () => this.present(false), { signal: this.listening.signal });
      }
      this.scene.events.on("redrawn", () => this.wake());
      if (this.size) this.resize(this.size);
      this.present(true);
      game.events.on(Phaser.Core.Events.POST_RENDER, () => this.afterRender());
    });
  }
}
