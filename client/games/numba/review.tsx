import "./review.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Fruit } from "../../../shared/games/numba/cards.ts";
import type { HitClaim } from "../../../shared/games/numba/hit-log.ts";
import { addUp, medianOf, tallyOf } from "../../../shared/games/numba/hit-tally.ts";
import { type HitMoment, type Moment, momentsOf } from "../../../shared/games/numba/review.ts";
import type { Numba } from "../../../shared/games/numba/types.ts";
import { at } from "../../../shared/lists.ts";
import apple from "../../art/fruit/apple.svg?url";
import banana from "../../art/fruit/banana.svg?url";
import orange from "../../art/fruit/orange.svg?url";
import strawberry from "../../art/fruit/strawberry.svg?url";
import { Name } from "../../parts/avatar.tsx";
import { Choice } from "../../parts/choice.tsx";
import { Figures } from "../../parts/figures.tsx";
import { Link } from "../../parts/link.tsx";
import { colourOf } from "../../parts/people.ts";
import type { GameReview, Mark, Player, Players, RowsProps } from "../../table/game-review.ts";
import { text as pageText } from "../../text/index.ts";
import { text } from "./text/index.ts";
import { reviewText as words } from "./text/review.ts";
import { sumOf } from "./text/sum.ts";

const PICTURES: Record<Fruit, string> = { apple, banana, orange, strawberry };

interface Facts {
  readonly moments: readonly Moment[];
  readonly players: Players;
  readonly number: number;
}

export const review: GameReview<Numba> = {
  title: words.title,
  of({ match, history }, players) {
    const facts = { moments: momentsOf(match, history), players, number: at(history, 0).match.state.number };
    const winner = players.at(match.winner, match.actions.length);
    const first = [...players.all.filter(({ isLocal }) => isLocal), winner].find((one) => players.all.includes(one));
    return {
      marks: facts.moments.map((moment) => ({
        position: moment.position,
        shape: shapeOf(moment),
        words: words.moment(headlineOf(moment, facts), outcomeOf(moment, facts)),
      })),
      Rows: (props) => <Rows {...props} {...facts} first={first ?? at(players.all, 0)} />,
    };
  },
};

function shapeOf(moment: Moment): Mark["shape"] {
  if (moment.type === "false") return "cross";
  return moment.claims.some(({ won }) => won) ? "dot" : "ring";
}

function headlineOf(moment: Moment, { number }: Facts): string {
  if (moment.type === "false") return words.notTheNumber(text.card(moment.nearest), number);
  const { tops, fruit } = moment;
  return sumOf(tops.filter((card) => card.fruit === fruit)) + text.card({ fruit, count: number });
}

function outcomeOf(moment: Moment, { players }: Facts): string {
  if (moment.type === "false") return words.claimedFalsely(players.at(moment.seat, moment.action));
  const winner = moment.claims.find(({ won }) => won);
  if (winner) return words.took(players.at(winner.seat, winner.action));
  return moment.isCutShort || moment.claims.length > 0 ? words.cutShort : words.unclaimed;
}

function Rows({ first, position, pathTo, ...facts }: RowsProps & Facts & { readonly first: Player }): VNode {
  const { moments, players, number } = facts;
  const [chosen, setChosen] = useState(players.all.indexOf(first));
  const player = at(players.all, chosen);
  const list = useRef<HTMLOListElement>(null);
  // Whoever comes back from a moment goes on from its row.
  useEffect(() => list.current?.querySelector<HTMLElement>("[aria-current=true] a")?.focus(), []);
  if (moments.length === 0) return <p>{words.nothing}</p>;
  return (
    <>
      <Choice
        label={words.figuresOf}
        value={chosen}
        choices={[...players.all.keys()]}
        nameOf={(index) => (at(players.all, index).isYou ? pageText.you : at(players.all, index).name)}
        onChange={setChosen}
      />
      <PlayerFigures {...facts} player={player} />
      <p>{words.how(number)}</p>
      <ol ref={list} class="rows review-rows">
        {moments.map((moment, index) => (
          <li key={index} aria-current={moment.position === position}>
            <Link to={pathTo(moment.position)}>
              <Row moment={moment} player={player} facts={facts} />
            </Link>
          </li>
        ))}
      </ol>
    </>
  );
}

function PlayerFigures({ moments, players, player }: Facts & { readonly player: Player }): VNode {
  const wasTheirs = (seat: number, action: number): boolean => players.at(seat, action) === player;
  const hits = moments.filter((moment) => moment.type === "hit");
  const tally = tallyOf(hits, wasTheirs);
  const medianMs = medianOf(tally);
  const won = hits.flatMap(({ claims }) => claims).filter((claim) => claim.won && wasTheirs(claim.seat, claim.action));
  const falseClaims = moments.filter((moment) => moment.type === "false" && wasTheirs(moment.seat, moment.action));
  return (
    <div class="review-figures">
      <Figures
        figures={[
          [text.figures.hits, String(won.length)],
          [text.drill.median, medianMs === null ? undefined : pageText.ms(medianMs)],
          [text.drill.missed, String(addUp(tally).missed)],
          [text.figures.falseClaims, String(falseClaims.length)],
        ]}
      />
    </div>
  );
}

interface RowProps<Shown extends Moment> {
  readonly moment: Shown;
  /** Whose figures are shown. */
  readonly player: Player;
  readonly facts: Facts;
}

function Row({ moment, player, facts }: RowProps<Moment>): VNode {
  const fruit = moment.type === "hit" ? moment.fruit : moment.nearest.fruit;
  const note = moment.type === "hit" ? words.kinds[moment.kind] : moment.lure && words.lures[moment.lure];
  return (
    <>
      <i class="mark" data-shape={shapeOf(moment)} />
      <span class="review-what">
        <span class="row-words">
          <strong>{headlineOf(moment, facts)}</strong> <small>{note}</small>
        </span>{" "}
        <span class="review-cards" role="img" aria-label={moment.tops.map(text.card).join(", ")}>
          {moment.tops.map((card) => (
            <b key={card.seat} data-counts={card.fruit === fruit} style={{ "--colour": colourOf(card.seat) }}>
              {card.count}
              <img src={PICTURES[card.fruit]} alt="" />
            </b>
          ))}
        </span>{" "}
        {shapeOf(moment) !== "dot" && <span class="review-line">{outcomeOf(moment, facts)}</span>}
        {moment.type === "hit" && <Claims moment={moment} player={player} facts={facts} />}
      </span>
    </>
  );
}

function Claims({ moment, player, facts: { players } }: RowProps<HitMoment>): VNode {
  const wasMissed = addUp(tallyOf([moment], (seat, action) => players.at(seat, action) === player)).missed > 0;
  return (
    <>
      {moment.claims.map((claim) => (
        <span key={claim.seat} class="review-line" data-won={claim.won}>
          <Name person={players.at(claim.seat, claim.action)} />{" "}
          <span class="tag">{pageText.duel.outcomes[claim.won ? "won" : "late"]}</span> <Time claim={claim} />{" "}
        </span>
      ))}
      {wasMissed && moment.claims.length > 0 && (
        <span class="review-line">
          <Name person={player} /> <small>{words.noClaim}</small>
        </span>
      )}
    </>
  );
}

function Time({ claim: { reactionMs, delayMs, isAfterFlip } }: { readonly claim: HitClaim }): VNode {
  if (reactionMs === undefined) return <small>{isAfterFlip ? words.afterFlip : words.untimed}</small>;
  return (
    <span>
      {pageText.ms(reactionMs)} {delayMs > 0 && <small>{words.handicap(pageText.ms(delayMs))}</small>}
    </span>
  );
}
