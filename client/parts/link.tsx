import type { ComponentChildren, VNode } from "preact";
import { goTo } from "../browser/router.ts";
import { underBase } from "../browser/site.ts";

export interface LinkProps {
  readonly to: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A real link that changes the page without loading it anew. */
export function Link({ to, class: className, children }: LinkProps): VNode {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(to);
    scrollTo(0, 0);
  }

  return (
    <a href={underBase(to)} class={className} onClick={follow}>
      {children}
    </a>
  );
}
