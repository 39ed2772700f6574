import type { VNode } from "preact";
import { evening } from "../text/evening.ts";
import { text } from "../text/index.ts";
import type { BenchPerson } from "./people.ts";

/** What the next deal holds for someone on the bench. */
export function BenchTag({ person: { sitsOut, playsNext, connected } }: { readonly person: BenchPerson }): VNode {
  if (sitsOut) return <span class="tag">{evening.sitsOut}</span>;
  if (!connected) return <span class="tag tag-warning">{text.seat.away}</span>;
  return <span class="tag">{playsNext ? evening.playsNext : evening.waitsForSeat}</span>;
}
