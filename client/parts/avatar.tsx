import type { VNode } from "preact";
import type { Face } from "../../shared/faces.ts";
import type { Seat } from "../../shared/seats.ts";
import type { Who } from "../text/grammar/formats.ts";
import { text } from "../text/index.ts";
import { colourOf, faceUrl, type Person } from "./people.ts";

export function Avatar({ face, seat }: { readonly face: Face; readonly seat?: Seat }): VNode {
  const style = seat === undefined ? undefined : { borderColor: colourOf(seat) };
  return <img class="avatar" src={faceUrl(face)} alt="" style={style} draggable={false} />;
}

export function Name({ person }: { readonly person: Who }): VNode {
  return <bdi class="name">{person.isYou ? text.you : person.name}</bdi>;
}

/** Who is playing the seat, or else how good their connection is. */
export function Presence({ person }: { readonly person: Person }): VNode | null {
  if (person.isAway) return <span class="tag tag-warning">{text.seat.away}</span>;
  if (person.bot) return <span class="tag">{person.standIn ? text.seat.standIn : text.seat.bot}</span>;
  if (!person.sessionId) return null;
  const label = text.seat.links[person.link];
  return (
    <span class={`bars bars-${person.link}`} role="img" aria-label={label} title={label}>
      <i />
      <i />
      <i />
    </span>
  );
}
