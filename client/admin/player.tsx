// One player's file: what the host can do about them, and the grounds for it.
import type { VNode } from "preact";
import type { PlayerChanges, PlayerFile } from "../../shared/admin.ts";
import { underBase } from "../browser/site.ts";
import { Dialog } from "../parts/dialog.tsx";
import { isolated } from "../text/grammar/formats.ts";
import { actRow } from "./acts.tsx";
import { Evidence } from "./evidence.tsx";
import { FLAG_LABELS, openPlayerId, Problem, Rows, Standing, TextForm, Time } from "./parts.tsx";
import { adminApi, useActing, useAdminData } from "./requests.ts";

function File({ player }: { readonly player: PlayerFile }): VNode {
  const { id, aliases, ownName, unlisted, banned, flag } = player;
  const { problem, run } = useActing();
  const change = (changes: PlayerChanges): Promise<unknown> => adminApi("PATCH", `/players/${id}`, changes);
  const button = (label: string, request: () => Promise<unknown>, style = ""): VNode => (
    <button type="button" class={`button ${style}`} onClick={() => run(request)}>
      {label}
    </button>
  );
  return (
    <>
      <div class="buttons" role="status">
        <Standing {...player} />
      </div>
      <small>
        Id {id}. Came <Time at={player.createdAt} isDay />, last seen <Time at={player.seenAt} isDay />.
      </small>
      {aliases.length > 0 && <p>Has also played as {aliases.map((name) => `“${isolated(name)}”`).join(", ")}.</p>}
      <a href={underBase(`/p/${id}`)} target="_blank" rel="noopener">
        Profile and replays
      </a>
      <TextForm
        label="New name, which they cannot change"
        actions={["Rename"]}
        onSubmit={(name, clear) => run(() => change({ name }).then(clear))}
      />
      {ownName !== null && (
        <div class="buttons">
          {button(`Give back “${isolated(ownName)}”`, () => change({ name: null }))}
          {button("Let them choose again", () => change({ nameForced: false }))}
        </div>
      )}
      <div class="buttons">
        {button(unlisted ? "List again" : "Unlist", () => change({ unlisted: !unlisted }))}
        {button(banned ? "Lift the ban" : "Ban", () => change({ banned: !banned }), banned ? "" : "button-danger")}
      </div>
      <small>
        Unlisting takes them off the boards. A ban also puts them out and keeps them out, but not as a new guest.
      </small>
      <Problem of={problem} />
      <h3>Fair play</h3>
      {flag && (
        <div class="buttons">
          <span>
            <strong>{FLAG_LABELS[flag.flag]}</strong>, <Time at={flag.flaggedAt} />
          </span>
          {button("Clear the flag", () => adminApi("DELETE", `/flags/${id}`))}
        </div>
      )}
      <Evidence claims={player.claims} />
      <h3>Acts</h3>
      <Rows rows={player.acts.map((act) => actRow({ ...act, playerId: null }))} empty="None so far." />
    </>
  );
}

function PlayerDialog({ id }: { readonly id: string }): VNode {
  const { answer: player, problem } = useAdminData<PlayerFile>(`/players/${id}`);
  const close = (): void => {
    openPlayerId.value = undefined;
  };
  return (
    <Dialog title={player?.name ?? "Player"} onClose={close}>
      {player && <File player={player} />}
      <Problem of={problem?.status === 404 ? "This guest has been deleted." : problem} />
    </Dialog>
  );
}

export function OpenPlayer(): VNode | null {
  return openPlayerId.value ? <PlayerDialog key={openPlayerId.value} id={openPlayerId.value} /> : null;
}
