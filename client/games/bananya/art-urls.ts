import type { Card } from "../../../shared/games/bananya/cards.ts";
import { faceUrl } from "../../parts/people.ts";
import mouseFace from "./art/mouse-face.svg?url";

const CARD_URLS = import.meta.glob<string>("./art/cats/*.svg", { eager: true, query: "?url", import: "default" });

export function cardUrl(card: Card): string | undefined {
  return CARD_URLS[`./art/cats/${card}.svg`];
}

/** The Mouse is no player's face, so it has one of its own here. */
export function portraitUrl(card: Card): string | undefined {
  return card === "mouse" ? mouseFace : faceUrl(card);
}
