import type { VNode } from "preact";
import { screenPath, tournamentPath } from "../../browser/router.ts";
import { InvitationCard } from "../../parts/invitation-card.tsx";
import { SubPage } from "../../parts/sub-page.tsx";
import { LINK_NEWS } from "../../table/screens/link-news.ts";
import { whyRefused } from "../../text/refusals.ts";
import { Clock } from "./clock.tsx";
import { describeFormat } from "./describe.ts";
import type { Entrant } from "./entrant.ts";
import { OrganiserCard } from "./organiser-card.tsx";
import type { OverviewProps } from "./overview.ts";
import { OwnCard } from "./own-card.tsx";
import { ResultsCard } from "./results-card.tsx";
import { Standings } from "./standings.tsx";
import { text } from "./text/index.ts";

export interface HallProps extends OverviewProps {
  readonly entrant: Entrant;
  readonly onPlay: () => void;
  readonly onWatch: (tableCode: string) => void;
}

/** Where everyone is who is not at a table. */
export function Hall({ entrant, onPlay, onWatch, ...props }: HallProps): VNode {
  const { session, overview } = props;
  const { code, phase, me, isOrganiser, isInside, locked } = overview;
  const link = session.link.value;
  const refusal = session.refusal.value;
  const isOn = phase !== "over";
  const mayEnter = isOn && !me && (isInside || !locked);
  return (
    <SubPage title={overview.title}>
      <div class="column">
        <p class="problem" role="alert">
          {isOn && (link === "connected" ? refusal && whyRefused(refusal) : LINK_NEWS[link])}
        </p>
        {isOn ? (
          <section class="card" aria-label={text.title}>
            <Clock overview={overview} />
            <p class="tournament-format">{describeFormat(overview)}</p>
            {me && <OwnCard me={me} overview={overview} entrant={entrant} />}
            {isOrganiser && <OrganiserCard {...props} />}
            {mayEnter && (
              <button type="button" class={isOrganiser ? "button" : "button button-main"} onClick={onPlay}>
                {isOrganiser ? text.organiser.playToo : text.enter}
              </button>
            )}
          </section>
        ) : (
          <ResultsCard overview={overview} />
        )}
        {isOn && isOrganiser && (
          <InvitationCard
            code={code}
            path={tournamentPath(code)}
            // The shorter to type, and it leads to the same page.
            screenPath={screenPath(code)}
            words={text.invitation}
          />
        )}
      </div>
      <Standings {...props} onWatch={onWatch} />
    </SubPage>
  );
}
