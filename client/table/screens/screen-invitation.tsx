import type { VNode } from "preact";
import { tablePath } from "../../browser/router.ts";
import { QrCode } from "../../parts/qr-code.tsx";
import { type Site, withoutScheme } from "../../parts/use-site.ts";
import { text } from "../../text/index.ts";
import { sharing } from "../../text/sharing.ts";

export interface ScreenInvitationProps {
  readonly site: Site;
  readonly code: string;
  readonly title: string;
  /** What the QR code leads to, if not the table of that code. */
  readonly path?: string;
}

/** How to join, large enough to scan or read from a sofa. */
export function ScreenInvitation(props: ScreenInvitationProps): VNode {
  const { site, code, title, path = tablePath(code) } = props;
  const { root, problem } = site;
  return (
    <section class="screen-invitation" aria-label={text.waiting.invite}>
      <QrCode link={root + path} />
      <div>
        <h2>{title}</h2>
        <output class="table-code" aria-label={text.waiting.code}>
          {code}
        </output>
        {problem ? (
          <small class="share-warning">{sharing.noAddress[problem]}</small>
        ) : (
          <p>
            {sharing.screen.orType} <strong>{withoutScheme(root)}</strong>
          </p>
        )}
      </div>
    </section>
  );
}
