import type { VNode } from "preact";
import type { DailyBoard } from "../../../shared/daily.ts";
import { guest } from "../../net/guest.ts";
import { Avatar } from "../../parts/avatar.tsx";
import { Link } from "../../parts/link.tsx";
import { nameToShow } from "../../parts/shown-name.ts";
import { text as pageText } from "../../text/index.ts";
import { dayOf, seconds, text } from "./text.ts";

export function Leaders({ board }: { readonly board: DailyBoard | undefined }): VNode {
  const title = board?.endsInMs === 0 ? dayOf(board.date) : text.best;
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {!board && <p>{pageText.loading}</p>}
      {board?.players.length === 0 && <p>{text.nobodyYet}</p>}
      <ol class="rows">
        {board?.players.map(({ id, name, face, totalMs }, _index, all) => {
          const isYou = id === guest.value?.id;
          return (
            <li key={id} aria-current={isYou}>
              <Link to={`/p/${id}`}>
                <span class="place">{1 + all.findIndex((other) => other.totalMs === totalMs)}</span>
                <Avatar face={face} />
                <bdi class="name">{nameToShow({ id, name }, isYou)}</bdi>
                <strong class="rating">{seconds(totalMs, 3)}</strong>
              </Link>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
