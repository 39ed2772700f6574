import Phaser from "phaser";
import type { GameTypes } from "../../shared/game.ts";
import type { Frame } from "./frame.ts";
import type { Box, Point, Size } from "./geometry.ts";
import { type Context, FONT, loadSvg } from "./paint.ts";

export type Image = Phaser.GameObjects.Image;

/** Something that can be baked into a texture. It is painted in its own units, and may spill over by `margin`. */
export interface Picture extends Size {
  /** Equal for pictures that look the same. */
  readonly key: string;
  readonly margin?: number;
  paint(context: Context): void;
}

export interface Flight {
  readonly delayMs?: number;
  readonly durationMs?: number;
  readonly fromAngle?: number;
  readonly toAngle?: number;
  /** Whether it is already seen at its start while it waits for its delay. */
  readonly waitsInView?: boolean;
  readonly onLanded?: () => void;
}

const FLIGHT_MS = 320;
const MOVING_DEPTH = 100;

/**
 * What all tables share. A scene draws each frame afresh from its view alone, and then adds motion on top,
 * so the table is right at once and stays right whatever becomes of an animation.
 */
export abstract class TableScene<T extends GameTypes = GameTypes> extends Phaser.Scene {
  protected size: Size = { width: 1, height: 1 };
  private pixelRatio = 1;
  private readonly svgs = new Map<string, HTMLImageElement>();
  private readonly baked = new Map<string, HTMLCanvasElement>();
  private readonly still = new Set<Image>();
  private frame: Frame<T> | undefined;

  /** SVG sources by name. */
  protected abstract readonly art: Readonly<Record<string, string>>;

  /** Lays out the table as it now is, with `place`. */
  protected abstract draw(frame: Frame<T>): void;

  /** Adds the motion of the deal or of `frame.events`, with `fly`, `arrive` and `passing`. Called after `draw`. */
  protected abstract animate(frame: Frame<T>): void;

  async loadArt(): Promise<void> {
    const svgs = Object.entries(this.art).map(async ([name, svg]) => this.svgs.set(name, await loadSvg(svg)));
    // Without the font, the cards are still readable in the fallback.
    await Promise.all([...svgs, document.fonts.load(`600 16px ${FONT}`).catch(() => {})]);
  }

  resize(size: Size, pixelRatio: number): void {
    this.size = size;
    this.pixelRatio = pixelRatio;
    this.cameras.main.setOrigin(0, 0).setZoom(pixelRatio);
    this.forgetTextures();
    this.redraw();
  }

  show(frame: Frame<T> | undefined, withMotion: boolean): void {
    const isNext = frame?.version === (this.frame?.version ?? Number.NaN) + 1;
    if (frame?.matchId !== this.frame?.matchId) this.forgetTextures();
    this.frame = frame;
    const hasPast = frame !== undefined && (frame.isDeal || frame.earlier.length > 0);
    if (!withMotion || !isNext) this.clear();
    this.redraw();
    if (withMotion && hasPast) this.animate(frame);
  }

  /** Whether players race to read this frame's cards, which then reach the screen one frame ahead of the words. */
  startsRace(_frame: Frame<T>): boolean {
    return false;
  }

  get isMoving(): boolean {
    return this.tweens.getTweens().length > 0;
  }

  /** Draws the same frame again, for a scene whose look also depends on what the player is pointing at. */
  protected redraw(): void {
    for (const image of this.still) {
      this.tweens.killTweensOf(image);
      image.destroy();
    }
    this.still.clear();
    if (this.frame) this.draw(this.frame);
    this.events.emit("redrawn");
  }

  protected svg(name: string): HTMLImageElement {
    const image = this.svgs.get(name);
    if (!image) throw new Error(`No art is named ${name}`);
    return image;
  }

  /** Bakes a picture ahead of the frame that will need it in a hurry. */
  protected prepare(picture: Picture, { width }: Size): void {
    this.textureOf(picture, width * this.pixelRatio);
  }

  /** Paints one picture into another, upright, by copying its texture. That is far quicker than painting it again. */
  protected stamp(context: Context, picture: Picture, where: Box): void {
    const transform = context.getTransform();
    const { canvas } = this.textureOf(picture, where.width * transform.a);
    const { x, y } = transform.transformPoint(where);
    context.save();
    context.resetTransform();
    context.drawImage(canvas, Math.round(x - canvas.width / 2), Math.round(y - canvas.height / 2));
    context.restore();
  }

  /** Puts a picture on the table until the next draw. Later ones lie on top. */
  protected place(picture: Picture, where: Box, angle = 0): Image {
    const image = this.createImage(picture, where).setAngle(angle);
    this.still.add(image);
    return image;
  }

  /** A picture above the table that outlives a draw. Its tween must destroy it. */
  protected passing(picture: Picture, where: Box): Image {
    return this.createImage(picture, where).setDepth(MOVING_DEPTH);
  }

  /** Sends a passing picture from one place to another, where it vanishes. */
  protected fly(picture: Picture, from: Box, to: Box, flight: Flight = {}): void {
    const image = this.passing(picture, from.width > to.width ? from : to);
    const scale = image.scale / Math.max(from.width, to.width);
    const onLanded = (): void => {
      image.destroy();
      flight.onLanded?.();
    };
    image.setAngle(flight.toAngle ?? 0);
    this.travel(image, from, from.width * scale, to, to.width * scale, { ...flight, onLanded });
  }

  /** Makes a picture that `draw` placed come from somewhere else. */
  protected arrive(image: Image, from: Point & { readonly scale?: number }, flight: Flight = {}): void {
    const { x, y, scale, depth } = image;
    const onLanded = (): void => {
      image.setDepth(depth);
      flight.onLanded?.();
    };
    this.travel(image.setDepth(MOVING_DEPTH), from, scale * (from.scale ?? 1), { x, y }, scale, {
      ...flight,
      onLanded,
    });
  }

  private travel(image: Image, from: Point, fromScale: number, to: Point, toScale: number, flight: Flight): void {
    const { delayMs = 0, durationMs = FLIGHT_MS, fromAngle = image.angle, waitsInView = false } = flight;
    const { angle } = image;
    image.setPosition(from.x, from.y).setScale(fromScale).setAngle(fromAngle);
    image.setVisible(waitsInView || delayMs === 0);
    this.tweens.add({
      targets: image,
      x: to.x,
      y: to.y,
      scale: toScale,
      angle,
      delay: delayMs,
      duration: durationMs,
      ease: "Cubic.easeOut",
      onStart: () => image.setVisible(true),
      onComplete: () => flight.onLanded?.(),
    });
  }

  private createImage(picture: Picture, { x, y, width }: Box): Image {
    const { pixelRatio } = this;
    const { key, canvas } = this.textureOf(picture, width * pixelRatio);
    // On whole device pixels it is copied and not resampled, which is sharper, and several times quicker without a GPU.
    const snap = (centre: number, pixels: number): number =>
      (Math.round(centre * pixelRatio - pixels / 2) + pixels / 2) / pixelRatio;
    return this.add.image(snap(x, canvas.width), snap(y, canvas.height), key).setScale(1 / pixelRatio);
  }

  private textureOf(picture: Picture, pixels: number): { key: string; canvas: HTMLCanvasElement } {
    // Whole device pixels, so that sizes which differ by a hair share a texture.
    const pixelWidth = Math.max(1, Math.round(pixels));
    const key = `${picture.key}@${pixelWidth}`;
    return { key, canvas: this.baked.get(key) ?? this.bake(key, picture, pixelWidth / picture.width) };
  }

  private bake(key: string, picture: Picture, scale: number): HTMLCanvasElement {
    const margin = picture.margin ?? 0;
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil((picture.width + 2 * margin) * scale);
    canvas.height = Math.ceil((picture.height + 2 * margin) * scale);
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("This browser cannot draw on a canvas");
    context.scale(scale, scale);
    context.translate(margin, margin);
    picture.paint(context);
    // Not `addCanvas`, which reads every pixel back and keeps the copy.
    this.textures.create(key, canvas)?.add("__BASE", 0, 0, 0, canvas.width, canvas.height);
    this.baked.set(key, canvas);
    return canvas;
  }

  private forgetTextures(): void {
    this.clear();
    for (const key of this.baked.keys()) this.textures.remove(key);
    this.baked.clear();
  }

  private clear(): void {
    this.tweens.killAll();
    for (const child of [...this.children.list]) child.destroy();
    this.still.clear();
  }
}
