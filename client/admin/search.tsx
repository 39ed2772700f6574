import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type AdminPlayer, MAX_SEARCH_RESULTS } from "../../shared/admin.ts";
import { counted, Panel, PlayerButton, Problem, Rows, Standing, TextForm, Time } from "./parts.tsx";
import { useAdminData } from "./requests.ts";

function Results({ query }: { readonly query: string }): VNode {
  const { answer, problem } = useAdminData<{ players: AdminPlayer[] }>(`/players?${new URLSearchParams({ q: query })}`);
  const rows = answer?.players.map((player) => (
    <li key={player.id}>
      <PlayerButton id={player.id} name={player.name} />
      <Standing {...player} />
      <small>
        Seen <Time at={player.seenAt} isDay />, id {player.id.slice(0, 6)}
      </small>
    </li>
  ));
  return (
    <>
      <p role="status">
        {rows &&
          (rows.length < MAX_SEARCH_RESULTS ? `${counted(rows.length, "player")} found.` : `The first ${rows.length}:`)}
      </p>
      {!problem && <Rows rows={rows} empty="Try the first letters of the name." />}
      <Problem of={problem} />
    </>
  );
}

export function SearchPanel(): VNode {
  const [query, setQuery] = useState("");
  return (
    <Panel title="Find a player" problem="">
      <TextForm
        label="Start of the name, id, profile link or tournament code"
        actions={["Search"]}
        onSubmit={setQuery}
      />
      {query && <Results query={query} />}
    </Panel>
  );
}
