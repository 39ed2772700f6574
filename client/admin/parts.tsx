import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { AdminPlayer } from "../../shared/admin.ts";
import type { Flag } from "../../shared/ranked.ts";
import type { ApiError } from "../net/api.ts";
import { describeError } from "./requests.ts";

export const FLAG_LABELS: Record<Flag, string> = {
  "too-quick": "Quicker than a person",
  "at-the-edge": "Times that the link cannot explain",
};

/** The player whose file is open. */
export const openPlayerId = signal<string | undefined>(undefined);

export function Problem({ of }: { readonly of: ApiError | string | undefined }): VNode {
  return (
    <p class="problem" role="alert">
      {typeof of === "object" ? describeError(of) : of}
    </p>
  );
}

interface PanelProps {
  readonly title: string;
  readonly problem: ApiError | string | undefined;
  readonly children: ComponentChildren;
}

export function Panel({ title, problem, children }: PanelProps): VNode {
  const titleId = useId();
  return (
    <section class="card" aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <Problem of={problem} />
    </section>
  );
}

/** `empty` is said only once it is known that there are no rows. */
export function Rows({ rows, empty }: { readonly rows: VNode[] | undefined; readonly empty: string }): VNode {
  return rows?.length ? <ul class="rows">{rows}</ul> : <p>{rows ? empty : "Loading…"}</p>;
}

export function PlayerButton({ id, name }: Pick<AdminPlayer, "id" | "name">): VNode {
  const open = (): void => {
    openPlayerId.value = id;
  };
  return (
    <button type="button" class="player-button" onClick={open}>
      <bdi>{name}</bdi>
    </button>
  );
}

export function Standing({ nameForced, unlisted, banned }: AdminPlayer): VNode {
  return (
    <>
      {nameForced && <span class="tag">Name forced</span>}
      {unlisted && <span class="tag">Unlisted</span>}
      {banned && <span class="tag tag-warning">Banned</span>}
    </>
  );
}

export function Time({ at, isDay = false }: { readonly at: number; readonly isDay?: boolean }): VNode {
  const time = new Date(at);
  const shown = time.toLocaleString(undefined, { dateStyle: "medium", timeStyle: isDay ? undefined : "short" });
  return <time dateTime={time.toISOString()}>{shown}</time>;
}

const SECRET = { type: "password", autocomplete: "current-password" } as const;
const PLAIN = { type: "text", autocomplete: "off" } as const;

interface TextFormProps {
  readonly label: string;
  readonly isSecret?: boolean;
  /** Each is a button, and Enter presses the first. */
  readonly actions: readonly string[];
  /** The field is emptied by `clear`, so that what was refused can be mended. */
  onSubmit(text: string, clear: () => void, action: string): void;
}

export function TextForm({ label, isSecret, actions, onSubmit }: TextFormProps): VNode {
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const form = event.currentTarget;
    const fields = new FormData(form, event.submitter);
    onSubmit(String(fields.get("text")), () => form.reset(), String(fields.get("action")));
  }
  return (
    <form class="text-form" method="post" onSubmit={submit}>
      <label>
        {label}
        <input name="text" required dir="auto" {...(isSecret ? SECRET : PLAIN)} />
      </label>
      {actions.map((action) => (
        <button key={action} type="submit" name="action" value={action} class="button">
          {action}
        </button>
      ))}
    </form>
  );
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
