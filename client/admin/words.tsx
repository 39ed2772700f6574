import type { VNode } from "preact";
import { type HostWords, WORD_LISTS } from "../../shared/admin.ts";
import { Panel, TextForm } from "./parts.tsx";
import { adminApi, useActing, useAdminData } from "./requests.ts";

const TITLES = { forbidden: "Forbidden", allowed: "Allowed" };

function pathOf(word: string): string {
  // With a space, which the server trims, because a browser would take a bare ".." for a step up.
  return `/words/${encodeURIComponent(`${word} `)}`;
}

export function WordsPanel(): VNode {
  const { answer: words, problem } = useAdminData<HostWords>("/words");
  const acting = useActing();

  function add(word: string, clear: () => void, action: string): void {
    acting.run(() => adminApi("PUT", pathOf(word), { list: action === "Allow" ? "allowed" : "forbidden" }).then(clear));
  }

  return (
    <Panel title="Words in names" problem={acting.problem || problem}>
      <TextForm label="Word" actions={["Forbid", "Allow"]} onSubmit={add} />
      <small>These add to the built-in filter. Names that are in use stay until you rename them.</small>
      {WORD_LISTS.filter((list) => words?.[list].length).map((list) => (
        <div key={list}>
          <h3>{TITLES[list]}</h3>
          <ul class="words">
            {words?.[list].map((word) => (
              <li key={word}>
                <button
                  type="button"
                  aria-label={`Remove ${word}`}
                  onClick={() => acting.run(() => adminApi("DELETE", pathOf(word)))}
                >
                  <bdi>{word}</bdi> ×
                </button>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Panel>
  );
}
