import "./guide-link.css";
import type { VNode } from "preact";
import { knownGames } from "../../browser/preferences.ts";
import { Link } from "../../parts/link.tsx";
import type { GameEntry } from "../../table/game-entry.ts";
import { text } from "./text.ts";

/** It stands out until this browser has seen a match of the game to its end. */
export function GuideLink({ entry }: { readonly entry: GameEntry }): VNode {
  const isKnown = knownGames.value.includes(entry.id);
  return (
    <Link class={`button guide-link ${isKnown ? "button-quiet" : "guide-link-new"}`} to={`/learn/${entry.id}`}>
      {text.learn(entry.title)}
    </Link>
  );
}
