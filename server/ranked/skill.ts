import { rate, rating } from "openskill";
import { at } from "../../shared/lists.ts";

/** An OpenSkill rating: an estimate, and how unsure it is. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export const NEW_SKILL: Skill = rating();

/** A newcomer's 25 becomes 1000. The doubt is not subtracted, so that a loss never raises the number. */
const POINTS_PER_MU = 40;

export function friendlyRating({ mu }: Skill): number {
  return Math.max(0, Math.round(mu * POINTS_PER_MU));
}

export function afterDuel(winner: Skill, loser: Skill): [winner: Skill, loser: Skill] {
  const [winners, losers] = rate([[winner], [loser]]);
  return [at(winners, 0), at(losers, 0)];
}
