// One keeper for the whole page, so that no game or screen has to remember to hand the focus on.
const CONTROL = ".felt :is(button.control, input)";
const INVITING = `${CONTROL}[data-inviting="true"]`;

function find(selector: string): HTMLElement | null {
  return document.querySelector(selector);
}

/** A veil's heading, not its button, which a hand that is still playing would press. */
function nextPlace(): HTMLElement | null {
  return find(".veil h2") ?? find(".veil") ?? find(INVITING) ?? find(CONTROL) ?? find("h1");
}

function give(element: HTMLElement | null): void {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/**
 * Moves the focus to what matters now when a veil falls, when its holder leaves the page, as on a change of page, and
 * when it is on a control that has no use just as another invites a press. Focus that is anywhere else stays there.
 */
export function keepFocus(root: HTMLElement): void {
  let holder: Element | null = null;
  let before = { veil: find(".veil"), inviting: find(INVITING) };

  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) holder = target;
  });

  new MutationObserver(() => {
    const now = { veil: find(".veil"), inviting: find(INVITING) };
    const focused = document.activeElement;
    const isLost = holder?.isConnected === false && focused === document.body;
    const isIdle = focused?.matches('.control[aria-disabled="true"], .table h1') === true;
    const isNew = (part: keyof typeof now): boolean => now[part] !== null && now[part] !== before[part];
    if (isLost || isNew("veil") || (isIdle && isNew("inviting"))) give(nextPlace());
    // Until something has had the focus, the page itself counts as its holder.
    holder ??= find("h1");
    before = now;
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["data-inviting", "class"] });
}
