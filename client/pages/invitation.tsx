import type { VNode } from "preact";
import { screenPath, tablePath } from "../browser/router.ts";
import { underBase } from "../browser/site.ts";
import { LinkOnSite } from "../parts/share-link.tsx";
import { useSite, withoutScheme } from "../parts/use-site.ts";
import { text } from "../text/index.ts";
import { sharing } from "../text/sharing.ts";
import type { WaitingProps } from "./waiting-props.ts";

/** The waiting room's card with the table's code, link and QR code, and the way to its shared screen. */
export function Invitation({ table: { code } }: WaitingProps): VNode {
  const site = useSite();
  return (
    <section class="card" aria-label={text.waiting.invite}>
      <div class="card-heading">
        <h2>{text.waiting.invite}</h2>
        <output class="table-code" aria-label={text.waiting.code}>
          {code}
        </output>
      </div>
      <LinkOnSite site={site} path={tablePath(code)} label={text.waiting.link} />
      {/* In a tab of its own, so that the player keeps their seat. */}
      <a class="button" href={underBase(screenPath(code))} target="_blank" rel="noopener">
        {sharing.screen.open}
      </a>
      <small>
        {sharing.screen.hint} <strong class="screen-address">{withoutScheme(site.origin + screenPath(code))}</strong>
      </small>
    </section>
  );
}
