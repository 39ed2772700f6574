import type { VNode } from "preact";
import { underBase } from "../browser/site.ts";
import { LinkOnSite } from "./share-link.tsx";
import { useSite, withoutScheme } from "./use-site.ts";

export interface InvitationCardProps {
  readonly code: string;
  readonly path: string;
  readonly screenPath: string;
  readonly words: Readonly<Record<"title" | "code" | "link" | "openScreen" | "screenHint", string>>;
}

/** A table's or a tournament's code, link and QR code, and the way to its shared screen. */
export function InvitationCard({ code, path, screenPath, words }: InvitationCardProps): VNode {
  const site = useSite();
  return (
    <section class="card" aria-label={words.title}>
      <div class="card-heading">
        <h2>{words.title}</h2>
        <output class="table-code" aria-label={words.code}>
          {code}
        </output>
      </div>
      <LinkOnSite site={site} path={path} label={words.link} />
      {/* In a tab of its own, so that this page keeps its place. */}
      <a class="button" href={underBase(screenPath)} target="_blank" rel="noopener">
        {words.openScreen}
      </a>
      <small>
        {words.screenHint} <strong class="screen-address">{withoutScheme(site.root + screenPath)}</strong>
      </small>
    </section>
  );
}
