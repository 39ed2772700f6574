import type { ArraySchema, Schema, StateView } from "@colyseus/schema";
import type { Viewer } from "../../../shared/game.ts";
import type { Seat } from "../../../shared/seats.ts";

/** How one game's views become its synced `board`. */
export interface BoardSync<Board = object, Synced extends Schema = Schema> {
  readonly schema: new () => Synced;
  /** Public fields come from a watcher's view, and a private one from its owner's. */
  fill(synced: Synced, boardFor: (viewer: Viewer) => Board): void;
  /** Lets a client receive the private fields of its seat. */
  reveal?(synced: Synced, seat: Seat, view: StateView): void;
  /** Takes that back. A board with `reveal` must have this too. */
  conceal?(synced: Synced, seat: Seat, view: StateView): void;
}

/** Sets only what differs, because V8 is slow to reach a schema's setter by a name that varies. */
export function fillFields<Fields>(synced: Schema, fields: Fields): void {
  // A schema's fields are its own class's, which the type of Schema does not name.
  const target = synced as Fields;
  for (const name in fields) if (target[name] !== fields[name]) target[name] = fields[name];
}

/** Writes in place, so that a patch holds only what differs and no instance ever moves. */
export function fillList<Synced extends Schema, Item>(
  list: ArraySchema<Synced>,
  items: readonly Item[],
  Child: new () => Synced,
  fill: (child: Synced, item: Item, index: number) => void = fillFields,
): void {
  // The list is a proxy, and slow to ask.
  const children = list.toArray();
  for (let extra = children.length - items.length; extra > 0; extra--) list.pop();
  for (const [index, item] of items.entries()) {
    const existing = children[index];
    const child = existing ?? new Child();
    fill(child, item, index);
    if (!existing) list.push(child);
  }
}

export function fillValues<Value extends string | number>(list: ArraySchema<Value>, items: readonly Value[]): void {
  while (list.length > items.length) list.pop();
  for (const [index, item] of items.entries()) {
    if (index === list.length) list.push(item);
    else if (list[index] !== item) list[index] = item;
  }
}
