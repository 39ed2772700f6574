import type { VNode } from "preact";
import { type ComparedHit, costOf, type DailyBoard, FALSE_CLAIM_MS, type RunResult } from "../../../shared/daily.ts";
import { hidesStrangers } from "../../browser/strangers.ts";
import { reviewText } from "../../games/numba/text/review.ts";
import { Figures } from "../../parts/figures.tsx";
import { Link } from "../../parts/link.tsx";
import { useCopy } from "../../parts/use-copy.ts";
import { useSite } from "../../parts/use-site.ts";
import { text as pageText } from "../../text/index.ts";
import { dayOf, seconds, text, timeLeft } from "./text.ts";

/** For the line to share. They need neither colour nor an emoji font. */
const MARKS = { quicker: "▲", slower: "▽", level: "●", missed: "×" };

function markOf({ reactionMs, medianMs }: ComparedHit): string {
  if (reactionMs === null) return MARKS.missed;
  if (medianMs === null || medianMs === reactionMs) return MARKS.level;
  return reactionMs < medianMs ? MARKS.quicker : MARKS.slower;
}

interface ResultProps {
  readonly board: DailyBoard;
  readonly result: RunResult;
  /** Leaves the result of a day that is over. */
  readonly onToday: () => void;
}

export function Result({ board, result, onToday }: ResultProps): VNode {
  const { totalMs, streak, flag, hits, falseClaims } = result;
  const place = flag || result.place === undefined ? undefined : text.placeOf(result.place, board.runs);
  const title = `Nyumba · ${text.title} · ${dayOf(board.date)}`;
  const figures = [seconds(totalMs, 3), ...(place ? [place] : []), ...(streak > 1 ? [`${text.streak} ${streak}`] : [])];
  return (
    <div class="column">
      <section class="card" aria-label={text.yourRun}>
        <h2 class="daily-total">
          <small>{text.yourTotal}</small> {seconds(totalMs, 3)}
        </h2>
        {flag && <p class="problem">{pageText.ranked.flags[flag]}</p>}
        <Figures
          figures={[...(hidesStrangers.value ? [] : [[text.place, place] as const]), [text.streak, text.days(streak)]]}
        />
        <ShareLine words={`${title} · ${figures.join(" · ")} ${hits.map(markOf).join("")}`} />
        {board.endsInMs > 0 ? (
          <p>{text.nextIn(timeLeft(board.endsInMs))}</p>
        ) : (
          <button type="button" class="button button-main" onClick={onToday}>
            {text.toToday}
          </button>
        )}
      </section>
      <section class="card" aria-label={text.hitByHit}>
        <h2>{text.hitByHit}</h2>
        <Hits hits={hits} />
        {falseClaims > 0 && <p>{text.falseClaims(falseClaims, seconds(falseClaims * FALSE_CLAIM_MS))}</p>}
        {!hidesStrangers.value && (
          <small>{hits.some(({ medianMs }) => medianMs !== null) ? text.mediansAre : text.noMedians}</small>
        )}
        <Link class="button" to="/drill">
          {text.practise}
        </Link>
      </section>
    </div>
  );
}

function ShareLine({ words }: { readonly words: string }): VNode {
  const line = `${words} ${useSite().root}/daily`;
  const { field, isCopied, copy, forget } = useCopy<HTMLTextAreaElement>(line);
  return (
    <>
      <textarea ref={field} class="daily-line" readOnly rows={3} value={line} aria-label={text.line} />
      <button type="button" class="button" onClick={copy} onBlur={forget}>
        {isCopied ? pageText.share.copied : text.copy}
      </button>
    </>
  );
}

function Hits({ hits }: { readonly hits: readonly ComparedHit[] }): VNode {
  return (
    <table class="daily-hits">
      <thead>
        <tr>
          <th scope="col">{text.hit}</th>
          <th scope="col">{pageText.you}</th>
          {!hidesStrangers.value && <th scope="col">{text.others}</th>}
        </tr>
      </thead>
      <tbody>
        {hits.map((hit, index) => (
          <tr key={index}>
            <th scope="row">{reviewText.kinds[hit.kind]}</th>
            <td>
              <strong>{hit.reactionMs === null ? text.missed : pageText.ms(hit.reactionMs)}</strong>
              {hit.medianMs !== null && <Gap gapMs={costOf(hit) - hit.medianMs} />}
            </td>
            {!hidesStrangers.value && <td>{hit.medianMs === null ? "–" : pageText.ms(hit.medianMs)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Gap({ gapMs }: { readonly gapMs: number }): VNode {
  return <small data-ahead={gapMs < 0}> {`${gapMs < 0 ? "−" : "+"}${pageText.ms(Math.abs(gapMs))}`}</small>;
}
