import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { findLink, formatLink, readCode } from "../../../shared/links.ts";
import { goTo } from "../../browser/router.ts";
import { siteSettings, underBase } from "../../browser/site.ts";
import { text } from "../../text/index.ts";

/** Whatever was pasted goes into the address. */
const LONGEST_TYPED_CODE = 40;

export function CodeForm({ onOpen }: { readonly onOpen: (code: string, watch?: boolean) => void }): VNode {
  const [isMissing, setMissing] = useState(false);

  function submit(form: HTMLFormElement): void {
    const typed = String(new FormData(form).get("code"));
    const link = findLink(typed, siteSettings.basePath);
    const code = readCode(typed, siteSettings.basePath).slice(0, LONGEST_TYPED_CODE);
    setMissing(code === "");
    // A private link is taken up when the fragment changes, which `goTo` does not announce.
    if (link?.token) location.replace(underBase(formatLink(link)));
    else if (link && link.route !== "/t/:code") goTo(formatLink(link));
    else if (code) onOpen(code, link?.watch);
  }

  return (
    <form
      class="code-form"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <label for="code">{text.home.code}</label>
      <input id="code" name="code" placeholder={text.home.codePlaceholder} autocomplete="off" spellcheck={false} />
      <button type="submit" class="button">
        {text.home.join}
      </button>
      <p class="problem" role="alert">
        {isMissing && text.home.codeMissing}
      </p>
    </form>
  );
}
