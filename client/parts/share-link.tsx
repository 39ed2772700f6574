import type { VNode } from "preact";
import { chosenOrigin } from "../browser/preferences.ts";
import { text } from "../text/index.ts";
import { sharing } from "../text/sharing.ts";
import { QrCode } from "./qr-code.tsx";
import { useCopy } from "./use-copy.ts";
import { type Site, useSite, withoutScheme } from "./use-site.ts";

export interface ShareLinkProps {
  /** From its first slash on. */
  readonly path: string;
  readonly label: string;
}

/** A link to a page of this site, for another device. */
export function ShareLink(props: ShareLinkProps): VNode {
  return <LinkOnSite {...props} site={useSite()} />;
}

/** The same, for a caller that needs the site's address too. */
export function LinkOnSite({ path, label, site }: ShareLinkProps & { readonly site: Site }): VNode {
  const link = site.root + path;
  const { field, isCopied, copy, forget } = useCopy<HTMLInputElement>(link);

  return (
    <div class="share">
      <QrCode link={link} />
      <input ref={field} readOnly value={link} aria-label={label} onFocus={(event) => event.currentTarget.select()} />
      <button type="button" class="button" onClick={copy} onBlur={forget}>
        {isCopied ? text.share.copied : text.share.copy}
      </button>
      <AddressNote site={site} />
    </div>
  );
}

function AddressNote({ site: { root, choices, problem } }: { readonly site: Site }): VNode {
  function choose(chosen: string): void {
    chosenOrigin.value = chosen;
  }

  return (
    <>
      {problem && <small class="share-warning">{sharing.noAddress[problem]}</small>}
      {choices.length > 0 && <small>{sharing.onNetwork}</small>}
      {choices.length > 1 && (
        <label class="choice">
          <small>{sharing.address}</small>
          <select value={root} onChange={(event) => choose(event.currentTarget.value)}>
            {choices.map((choice) => (
              <option key={choice} value={choice}>
                {withoutScheme(choice)}
              </option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}
