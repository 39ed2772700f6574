// Canvas 2D helpers for baking textures. Tints and filters do not work in Phaser's Canvas renderer, so colours,
// shadows and glows are all painted in.
export const INK = "#2B1B3D";
export const CREAM = "#FFFBF0";
export const SUN = "#FFCB2E";
export const FONT = '"Fredoka Variable", system-ui, sans-serif';

export type Context = CanvasRenderingContext2D;

/** An SVG stays a vector until it is drawn, so it is crisp at whatever size the texture has. */
export async function loadSvg(svg: string): Promise<HTMLImageElement> {
  const [, width, height] = /viewBox="\S+ \S+ (\S+) ([^"]+)"/.exec(svg) ?? [];
  const image = new Image();
  // Firefox draws nothing for an SVG without a size.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace("<svg ", `<svg width="${width}" height="${height}" `))}`;
  await image.decode();
  return image;
}

export function fillRounded(
  context: Context,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

/** `blur` and `drop` are in the painter's own units, which canvas shadows would otherwise ignore. */
export function withShadow(context: Context, paint: () => void, colour = "#00000059", blur = 8, drop = 4): void {
  const scale = context.getTransform().a;
  context.save();
  Object.assign(context, { shadowColor: colour, shadowBlur: blur * scale, shadowOffsetY: drop * scale });
  paint();
  context.restore();
}

export interface Lettering {
  readonly size: number;
  readonly colour?: string;
  readonly weight?: number;
  /** Longer text is set smaller to fit. */
  readonly maxWidth?: number;
}

/** Centred on the point. */
export function write(context: Context, words: string, x: number, y: number, lettering: Lettering): void {
  const { size, colour = INK, weight = 600, maxWidth = Number.POSITIVE_INFINITY } = lettering;
  context.font = `${weight} ${size}px ${FONT}`;
  const fitted = size * Math.min(1, maxWidth / context.measureText(words).width);
  Object.assign(context, { font: `${weight} ${fitted}px ${FONT}`, fillStyle: colour, textAlign: "center" });
  context.fillText(words, x, y + fitted * 0.35);
}
