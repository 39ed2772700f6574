import type { VNode } from "preact";
import { tablePath } from "../browser/router.ts";
import { ShareLink } from "../parts/share-link.tsx";
import { text } from "../text/index.ts";
import type { WaitingProps } from "./waiting-props.ts";

/** The waiting room's card with the table's code, link and QR code. */
export function Invitation({ table }: WaitingProps): VNode {
  return (
    <section class="card" aria-label={text.waiting.invite}>
      <div class="card-heading">
        <h2>{text.waiting.invite}</h2>
        <output class="table-code" aria-label={text.waiting.code}>
          {table.code}
        </output>
      </div>
      <ShareLink link={location.origin + tablePath(table.code)} label={text.waiting.link} />
      {["localhost", "127.0.0.1"].includes(location.hostname) && <small>{text.waiting.localOnly}</small>}
    </section>
  );
}
