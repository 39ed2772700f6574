import type { NumbaBoard } from "../../../shared/games/numba/types.ts";
import { topCards } from "../../../shared/games/numba/view.ts";
import { localised } from "../../text/language.ts";
import { text } from "./text.ts";

export const READ_KEY = "T";

export const readingText = localised({
  en: { read: "Read out the table", key: "T reads out the number and all top cards.", empty: "No cards" },
  ja: { read: "テーブルを読み上げる", key: "Tキーで数字と一番上のカードをすべて読み上げます。", empty: "カードなし" },
  es: { read: "Leer la mesa", key: "La T lee el número y todas las cartas de arriba.", empty: "No hay cartas" },
  fr: { read: "Lire la table", key: "T annonce le nombre et toutes les cartes du dessus.", empty: "Aucune carte" },
  de: { read: "Tisch vorlesen", key: "T liest die Zahl und alle obersten Karten vor.", empty: "Keine Karten" },
});

/** All that decides a claim, in one breath. The adding up is left to the player. */
export function readingOf(board: NumbaBoard): string {
  const cards = topCards(board).map(text.card);
  return `${text.number(board.number)}: ${cards.join(", ") || readingText.empty}`;
}
