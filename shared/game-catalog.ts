import type { Game } from "./game.ts";

/** Games by id and rules version. A version stays for as long as a match that was played under it may be stored. */
export class GameCatalog {
  /** Each game once, in its newest version. */
  readonly newest: readonly Game[];

  constructor(readonly versions: readonly Game[]) {
    this.newest = versions.filter(
      (game) => !versions.some(({ id, rulesVersion }) => id === game.id && rulesVersion > game.rulesVersion),
    );
  }

  /** Without a version, the newest. */
  find(id: string, rulesVersion?: number): Game | undefined {
    if (rulesVersion === undefined) return this.newest.find((game) => game.id === id);
    return this.versions.find((game) => game.id === id && game.rulesVersion === rulesVersion);
  }
}
