// STRANGERS=off. Each route and entrance that shows or seats strangers says so through this, in one line.
import type { Request, RequestHandler } from "express";
import { REASONS } from "../../shared/reasons.ts";
import { STRANGERS_HEADER } from "../../shared/site.ts";
import type { Store } from "../platform/db/store.ts";
import { joinError } from "../platform/errors.ts";
import { callerOf } from "./guests.ts";

export class Strangers {
  constructor(
    readonly areAllowed: boolean,
    private readonly store: Store,
    private readonly soloKinds: readonly string[],
  ) {}

  /** For one request, which may ask to be kept from strangers although the server allows them. */
  of(request: Pick<Request, "header">): Strangers {
    return request.header(STRANGERS_HEADER) === "off" ? new Strangers(false, this.store, this.soloKinds) : this;
  }

  /** Throws the 403 while strangers are off. */
  require(): void {
    if (!this.areAllowed) throw joinError("not-welcome", REASONS["no-strangers"], { reason: "no-strangers" });
  }

  /** Goes before a route that is all about strangers. */
  readonly required: RequestHandler = (request, _response, next) => {
    this.of(request).require();
    next();
  };

  /** Goes before a route about the player `:id`. */
  readonly requiredOfOthers: RequestHandler<{ id: string }> = async (request, _response, next) => {
    const asked = this.of(request);
    if (!asked.areAllowed && (await callerOf(request, this.store))?.id !== request.params.id) asked.require();
    next();
  };

  /** Public tables and tournaments, and their matches, may be stored from before the setting. */
  async allowsTable(code: string): Promise<boolean> {
    if (this.areAllowed) return true;
    const { db } = this.store;
    const table = await db.selectFrom("tables").select(["kind", "options"]).where("code", "=", code).executeTakeFirst();
    return table !== undefined && (this.soloKinds.includes(table.kind) || JSON.parse(table.options).private === true);
  }

  async requireForTable(code: string): Promise<void> {
    if (!(await this.allowsTable(code))) this.require();
  }

  /** Those of the items whose table is allowed. */
  async filter<Item>(items: readonly Item[], codeOf: (item: Item) => string | Promise<string>): Promise<Item[]> {
    if (this.areAllowed) return [...items];
    const allowed = await Promise.all(items.map(async (item) => this.allowsTable(await codeOf(item))));
    return items.filter((_item, index) => allowed[index]);
  }
}
