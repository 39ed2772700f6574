import { options } from "preact";

/** In case the frame never comes, as in a tab that has just been hidden. */
const LONGEST_HOLD_MS = 250;

let hold: Promise<void> | undefined;

// Preact renders in a microtask, and still does. The hold is looked at only then, so it may begin after the change.
options.debounceRendering = (render): void => queueMicrotask(() => (hold ? void hold.then(render) : render()));

/** Keeps Preact, and the layout that follows it, out of the next frame. Returns the function that lets it go on. */
export function holdRendering(): () => void {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = (): void => {
      clearTimeout(timer);
      if (hold === held) hold = undefined;
      resolve();
    };
  });
  const timer = setTimeout(release, LONGEST_HOLD_MS);
  hold = held;
  return release;
}
