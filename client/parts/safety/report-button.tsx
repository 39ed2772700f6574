import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ApiError } from "../../net/api.ts";
import { text } from "../../text/index.ts";
import { refusals } from "../../text/refusals.ts";
import { Dialog } from "../dialog.tsx";
import { useLoaded } from "../use-loaded.ts";
import type { ReportProps } from "./report-props.ts";

/** The dialog and its words are fetched when it is first opened. */
export function Report(props: ReportProps): VNode | null {
  const loaded = useLoaded(() => import("./report-dialog.tsx"));
  if (!(loaded instanceof ApiError)) return loaded ? <loaded.ReportDialog {...props} /> : null;
  return (
    <Dialog title={text.safety.report} onClose={props.onClose}>
      <p role="alert">{refusals.codes["load-failed"]}</p>
    </Dialog>
  );
}

export function ReportButton({ players }: Pick<ReportProps, "players">): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {text.safety.report}
      </button>
      {isOpen && <Report players={players} onClose={() => setOpen(false)} />}
    </>
  );
}
