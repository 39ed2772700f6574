import type { VNode } from "preact";

const PATHS = {
  menu: "M5 7h14M5 12h14M5 17h14",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3.05c-1.1.65-1.7 1.2-1.7 2.45M12 18.5v.01",
  close: "M6 6l12 12M18 6L6 18",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8.5 14.5q3.5 3.3 7 0M9 9.5v.5M15 9.5v.5",
  play: "M8 5v14l11-7z",
  pause: "M9 6v12M15 6v12",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  sound: "M3.5 9.5v5h3l5 4v-13l-5 4zM15.5 9.5q1.6 2.5 0 5M19 6.5q3.6 5.5 0 11",
  muted: "M3.5 9.5v5h3l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2.5 12q3.5-6.5 9.5-6.5t9.5 6.5q-3.5 6.5-9.5 6.5T2.5 12M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  settings: "M4 7h4m5 0h7M4 17h7m5 0h4M10.5 4.5v5M13.5 14.5v5",
};

export interface IconButtonProps {
  readonly icon: keyof typeof PATHS;
  readonly label: string;
  readonly onClick: () => void;
  /** A stepper: quick presses all count, and a held Enter repeats. */
  readonly repeats?: true;
  readonly class?: string;
}

/** After a click on Rules or the sound, Space must still shout, and not press that button again. */
function leaveFocusAlone(event: MouseEvent): void {
  event.preventDefault();
}

export function IconButton({ icon, label, onClick, repeats, class: extra = "" }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class={`icon-button ${extra}`}
      aria-label={label}
      title={label}
      data-repeats={repeats}
      onMouseDown={leaveFocusAlone}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
