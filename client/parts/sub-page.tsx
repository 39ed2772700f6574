import type { ComponentChildren, VNode } from "preact";
import { text } from "../text/index.ts";
import { Link } from "./link.tsx";

/** A page of cards in two columns, one press from the home page. */
export function SubPage({ title, children }: { readonly title: string; readonly children: ComponentChildren }): VNode {
  return (
    <div class="page">
      <header class="masthead">
        <h1 class="logo">{title}</h1>
        <Link class="button button-quiet" to="/">
          {text.home.title}
        </Link>
      </header>
      <main class="two-columns">{children}</main>
    </div>
  );
}
