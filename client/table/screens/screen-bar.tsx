import type { VNode } from "preact";
import { FullScreenButton } from "../../parts/full-screen-button.tsx";
import type { Person } from "../../parts/people.ts";
import { text } from "../../text/index.ts";
import { MuteButton } from "./mute-button.tsx";
import { Sentence } from "./sentence.tsx";

export interface ScreenBarProps {
  readonly title: string;
  readonly status: string;
  readonly isStatusTold: boolean;
  readonly people: readonly Person[];
  /** For latecomers, where the screen shows it nowhere else. */
  readonly code?: string | undefined;
}

/** Along the top of a shared screen. */
export function ScreenBar({ title, status, isStatusTold, people, code }: ScreenBarProps): VNode {
  return (
    <header class="screen-bar">
      <h1 class="logo">{title}</h1>
      <p class="screen-status" role="status" aria-live={isStatusTold ? "polite" : "off"}>
        <Sentence words={status} people={people} />
      </p>
      <div class="screen-buttons">
        {code && (
          <output class="table-code" aria-label={text.waiting.code}>
            {code}
          </output>
        )}
        <MuteButton />
        <FullScreenButton />
      </div>
    </header>
  );
}
