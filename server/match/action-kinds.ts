import type { Action } from "../../shared/actions.ts";

/** By a player, a bot or the turn clock. */
export function isMove(action: Action): boolean {
  return action.type === "move" || action.type === "timeout";
}

export function isWin(action: Action): boolean {
  return action.type === "verdict" && action.claims[0]?.outcome === "won";
}
