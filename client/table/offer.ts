import type { GameTypes } from "../../shared/game.ts";
import type { Act, Frame } from "./frame.ts";

/** How a control presents itself. */
export interface Offer {
  readonly isAvailable: boolean;
  readonly isInviting: boolean;
}

/**
 * How to show the control for `act`, given how it looks in any match. A guide offers just what its step accepts, and
 * all of that glows. A press on anything else still goes to the table's input, where the guide says why not.
 */
export function offerOf<T extends GameTypes>(frame: Frame<T>, act: Act<T> | undefined, usual: Offer): Offer {
  if (!frame.asksFor) return usual;
  const isAsked = usual.isAvailable && act !== undefined && frame.asksFor(act);
  return { isAvailable: isAsked, isInviting: isAsked };
}
