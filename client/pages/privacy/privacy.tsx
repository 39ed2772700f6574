// What this page says must stay true of docs/storage.md, and of each feature's `prune` and `eraseGuest`.
import "./privacy.css";
import type { VNode } from "preact";
import { REPORT_DAYS } from "../../../shared/safety.ts";
import { siteSettings } from "../../browser/site.ts";
import { companions } from "../../net/companions.ts";
import { downloadData } from "../../net/download-data.ts";
import { guest } from "../../net/guest.ts";
import { EraseGuest } from "../../parts/erase-guest.tsx";
import { SubPage } from "../../parts/sub-page.tsx";
import { useAttempt } from "../../parts/use-attempt.ts";
import { isolated } from "../../text/grammar/formats.ts";
import { text as pageText } from "../../text/index.ts";
import { language } from "../../text/language.ts";
import { text } from "./text.ts";

/** Yesterday's race can still be finished, and its board asked for. */
const FEWEST_DAILY_DAYS = 2;

function keptFor(days: number, say: (time: string) => string): string {
  if (days === 0) return text.kept.forEver;
  return say(days.toLocaleString(language, { style: "unit", unit: "day", unitDisplay: "long" }));
}

function Stored(): VNode {
  const { matchDays, guestDays } = siteSettings;
  const { stored, kept } = text;
  const rows = [
    [stored.guest, keptFor(guestDays, kept.afterVisit)],
    [stored.progress, kept.withGuest],
    [stored.matches, keptFor(matchDays, kept.afterEnd)],
    [stored.daily, keptFor(matchDays && Math.max(matchDays, FEWEST_DAILY_DAYS), kept.afterEnd)],
    [stored.tournaments, keptFor(matchDays, kept.afterEnd)],
    [stored.reports, keptFor(REPORT_DAYS, kept.atMost)],
    [stored.hostsActs, keptFor(matchDays, kept.atMost)],
  ] as const;
  return (
    <section class="card" aria-label={stored.title}>
      <h2>{stored.title}</h2>
      <dl class="stored">
        {rows.map(([{ title, what }, howLong]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>
              {what} <strong>{howLong}</strong>
            </dd>
          </div>
        ))}
      </dl>
      <p>{kept.openTables}</p>
    </section>
  );
}

function OwnData(): VNode {
  const attempt = useAttempt();
  const guests = [...(guest.value ? [guest.value] : []), ...companions.value];
  return (
    <section class="card" aria-label={text.own.title}>
      <h2>{text.own.title}</h2>
      <p role="status">{guests.length > 0 ? text.own.downloadHint : text.own.noGuest}</p>
      {guests.map(({ id, name, token }) => (
        <button key={id} type="button" class="button" onClick={() => attempt.run(() => downloadData(token))}>
          {text.own.download(isolated(name))}
        </button>
      ))}
      <p>{text.own.deleting}</p>
      <p>{text.own.whatStays}</p>
      <EraseGuest key={guest.value?.id} attempt={attempt} />
      <p class="problem" role="alert">
        {attempt.problem}
      </p>
    </section>
  );
}

export function Privacy(): VNode {
  const { contactUrl, strangers } = siteSettings;
  return (
    <SubPage title={pageText.safety.privacy}>
      <Stored />
      <div class="column">
        <section class="card" aria-label={text.seen.title}>
          <h2>{text.seen.title}</h2>
          <p>{strangers === "off" ? text.seen.linkOnly : text.seen.anyone}</p>
          <p>{text.seen.host}</p>
          <p>{text.seen.address}</p>
          <p>{text.seen.browser}</p>
          {contactUrl && (
            <a class="button" href={contactUrl}>
              {text.seen.contact}
            </a>
          )}
        </section>
        <OwnData />
      </div>
    </SubPage>
  );
}
