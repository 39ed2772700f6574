import { useEffect, useState } from "preact/hooks";
import type { RefusalCode } from "../../shared/refusal.ts";
import type { DeviceSession } from "../net/device-session.ts";
import { whyRefused } from "../text/refusals.ts";

const UNSAID: readonly RefusalCode[] = ["stale", "too-fast"];

/** Why the table refused the last press, until the table next changes. */
export function useRefusal(session: DeviceSession): string {
  const [refusal, setRefusal] = useState("");
  useEffect(
    () =>
      session.listen(({ type, message }) => {
        // A press that was meant for a match which has just ended is nothing to report.
        if (type === "refused" && !UNSAID.includes(message.code) && message.reason !== "over")
          setRefusal(whyRefused(message));
      }),
    [session],
  );
  useEffect(() => setRefusal(""), [session.table.value]);
  return refusal;
}
