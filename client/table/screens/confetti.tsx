import "./styles/celebration.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { at, range } from "../../../shared/lists.ts";

const PIECES = 80;
const COLOURS = ["#FFCB2E", "#FF7A66", "#4DB8FF", "#B58CFF", "#FF9AD0", "#9BDB4D"];

/** Shot from the two bottom corners by turns. */
function randomPiece(index: number): Record<string, string> {
  const isFromLeft = index % 2 === 0;
  return {
    left: isFromLeft ? "0" : "100%",
    background: at(COLOURS, (index >> 1) % COLOURS.length),
    "--across": `${(isFromLeft ? 1 : -1) * (5 + Math.random() * 70)}cqw`,
    "--up": `${-45 - Math.random() * 55}cqh`,
    "--spin": `${2 + Math.random() * 4}turn`,
    "--delay": `${Math.random() * 700}ms`,
    "--length": `${2200 + Math.random() * 1100}ms`,
  };
}

/** One burst, which then takes itself off the page. */
export function Confetti(): VNode | null {
  const [pieces, setPieces] = useState(() =>
    matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : range(PIECES).map(randomPiece),
  );
  if (pieces.length === 0) return null;
  return (
    <div
      class="confetti"
      aria-hidden="true"
      onAnimationEnd={(event) => event.target === event.currentTarget && setPieces([])}
    >
      {pieces.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}
