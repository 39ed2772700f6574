import type { VNode } from "preact";
import { underBase } from "../../browser/site.ts";
import { describeFormat } from "./describe.ts";
import type { Overview } from "./overview.ts";
import { OwnFigures } from "./own-card.tsx";
import { hasResults, Podium } from "./podium.tsx";
import { apiPathOf } from "./session.ts";
import { text } from "./text/index.ts";

export function DownloadLink({ code }: { readonly code: string }): VNode {
  // Excel expects semicolons wherever a comma is the decimal mark.
  const query = (1.5).toLocaleString(navigator.language).includes(",") ? "?separator=semicolon" : "";
  return (
    <a class="button" href={underBase(`${apiPathOf(code)}/results.csv${query}`)} download>
      {text.download}
      <small>{text.downloadHint}</small>
    </a>
  );
}

/** How a tournament ended. */
export function ResultsCard({ overview }: { readonly overview: Overview }): VNode {
  const { code, rows, players } = overview;
  const own = rows.find(({ isYou }) => isYou);
  return (
    <section class="card tournament-results" aria-labelledby="tournament-over">
      <h2 id="tournament-over">{text.over}</h2>
      <p class="tournament-format">{describeFormat(overview)}</p>
      {hasResults(rows) ? (
        <>
          <Podium rows={rows} />
          {own && <OwnFigures standing={own} players={players} />}
          <DownloadLink code={code} />
        </>
      ) : (
        <p class="tournament-news">{text.noResults}</p>
      )}
    </section>
  );
}
