import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { GameEntry } from "../../table/game-entry.ts";

/** What each of the home page's ways to play is given. */
export interface WayProps {
  /** The chosen game. */
  readonly entry: GameEntry;
  /** Goes there once the player's name has been accepted, and says why if that or the way fails. */
  readonly go: (way: () => unknown) => void;
  readonly openTable: (code: string, watch?: boolean) => void;
}

/** One of the home page's three questions, with its answers. */
export function Way({ title, children }: { readonly title: string; readonly children: ComponentChildren }): VNode {
  const id = useId();
  return (
    <section class="panel way" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}
