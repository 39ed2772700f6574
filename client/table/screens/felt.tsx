import { effect, type ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Person } from "../../parts/people.ts";
import { text } from "../../text/index.ts";
import { type Commentary, CommentaryContext, type News } from "../commentary.ts";
import type { Frame } from "../frame.ts";
import type { GameTable, TableInput } from "../game-table.ts";
import type { FeltSize } from "../geometry.ts";
import { Sentence } from "./sentence.tsx";
import { Stage } from "./stage.ts";

export interface FeltProps {
  readonly gameTable: GameTable;
  readonly frames: ReadonlySignal<Frame | undefined>;
  readonly input: TableInput;
  readonly commentary: Commentary;
  readonly onPainted?: (frame: Frame) => void;
  readonly onResized?: (size: FeltSize) => void;
  /** On a shared screen. */
  readonly isFar?: boolean;
  readonly children?: ComponentChildren;
}

/** The playing surface: the canvas, the game's overlay, and the commentary. */
export function Felt(props: FeltProps): VNode {
  const { gameTable, frames, input, commentary, onPainted, onResized, isFar = false, children } = props;
  const canvasHolder = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<FeltSize>();

  useLayoutEffect(() => {
    const holder = canvasHolder.current;
    if (!holder) return;
    const stage = new Stage(holder, gameTable.createScene(), (frame) => onPainted?.(frame));
    const measure = (): void => {
      const measured = { width: holder.clientWidth, height: holder.clientHeight, isFar };
      if (measured.width === 0 || measured.height === 0) return;
      stage.resize(measured);
      setSize(measured);
      onResized?.(measured);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(holder);
    // An effect runs in the socket's own handler. Rendering is batched, and would skip frames with their events.
    const stopShowing = effect(() => stage.show(frames.value));
    return () => {
      stopShowing();
      observer.disconnect();
      stage.destroy();
    };
  }, [gameTable, frames]);

  const frame = frames.value;
  return (
    <main class="felt">
      <div ref={canvasHolder} class="canvas-holder" aria-hidden="true" />
      <CommentaryContext.Provider value={commentary}>
        {frame && size && <gameTable.Overlay frame={frame} size={size} input={input} />}
      </CommentaryContext.Provider>
      <Announcements
        commentary={commentary}
        people={frame?.people ?? []}
        standing={frame && gameTable.standingNews?.(frame)}
      />
      {children}
    </main>
  );
}

interface AnnouncementsProps {
  readonly commentary: Commentary;
  readonly people: readonly Person[];
  readonly standing: News | undefined;
}

/** The log alone tells events to a screen reader. The news repeats some of them for the eye, and is no live region. */
function Announcements({ commentary, people, standing }: AnnouncementsProps): VNode {
  const said = (words: string): VNode => <Sentence words={words} people={people} />;
  const hint = commentary.hint.value;
  const news = commentary.news.value ?? standing;
  return (
    <>
      <div class="log" role="log" aria-label={text.table.log}>
        {commentary.log.value.map((line) => (
          <p key={line.id}>{said(line.text)}</p>
        ))}
      </div>
      {news && !hint && (
        <p key={news.text} class={`news news-${news.news}`}>
          <strong>{said(news.text)}</strong> {news.detail && <span>{said(news.detail)}</span>}
        </p>
      )}
      <p class="news news-hint" role="status">
        {hint && said(hint)}
      </p>
    </>
  );
}
