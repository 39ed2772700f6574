// These functions are sent to the page as text, so each can use nothing from outside itself.

/** Installs `window.audit`, which knows what is in front just now, and where each line of its text is seen. */
export function installAudit() {
  const isUnseen = (element) =>
    element !== null && (getComputedStyle(element).clipPath === "inset(50%)" || isUnseen(element.parentElement));
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !isUnseen(element);

  /** A dialog or a veil covers the rest on purpose. */
  function inFront(selector) {
    const cover = document.querySelector("dialog[open]") ? "dialog[open]" : ".veil, .table-bar";
    const hasCover = document.querySelector("dialog[open], .veil") !== null;
    const isListUnderVeil = (element) => element.closest(".player-list") && document.querySelector(".veil");
    return [...document.querySelectorAll(selector)].filter(
      (element) => isSeen(element) && (!hasCover || (element.closest(cover) && !isListUnderVeil(element))),
    );
  }

  /** The letters themselves, without the leading, and without what an ellipsis stands for in a name. */
  function linesOf(node) {
    const element = node.parentElement;
    const range = document.createRange();
    range.selectNode(node);
    const name = element.closest(".name")?.getBoundingClientRect();
    const height = 0.72 * Number.parseFloat(getComputedStyle(element).fontSize);
    // A shortened name has a second box, for its ellipsis.
    return [...range.getClientRects()].slice(0, name ? 1 : undefined).map((line) => {
      const right = Math.min(line.right, name?.right ?? line.right);
      const box = new DOMRect(line.left, line.top + (line.height - height) / 2, right - line.left, height);
      return { element, box, words: node.data.trim() };
    });
  }

  function noteOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { element, box: new DOMRect(x + 3, y + height / 4, width - 6, height / 2), words: element.dataset.note };
  }

  const lines = () =>
    inFront("#app *:not(option)")
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim() !== "")
      .flatMap(linesOf)
      .concat(inFront("[data-note]").map(noteOf))
      .filter(({ box }) => box.width > 0);
  window.audit = { inFront, lines };
}

/** Whatever is cut off, covers something else, or is too small for a finger. */
export function findLayoutFaults() {
  const SLACK = 1;
  const FINGER = 44;
  const CONTROLS = "button, a, select, input:not(.switch input, [type=checkbox]), label.switch";
  const LABELS =
    ".plate, .caption, .status, .news, .log p, .player-list, .bananya-tracker, .ninja-offer, .ninja-bounty, .numba-flip > span, .tag";
  const CARDS = ".described";
  /** The second lies on the first by design. */
  const LAYERED = [
    [".described, .ninja-blade ~ .control", ".caption, .ninja-offer, .ninja-bounty, .ninja-turn"],
    [".described", ".ninja-blade ~ .control"],
    [".game", ".game input"],
  ];

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const fitsAcross = (inner, outer) => inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
  const fitsDown = (inner, outer) => inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
  const nameOf = ({ element, words }) => (words ? `"${words}"` : `<${element.className || element.localName}>`);

  const lines = audit.lines();
  const parts = audit
    .inFront(`${CONTROLS}, ${LABELS}, ${CARDS}`)
    .map((element) => ({ element, box: element.getBoundingClientRect() }));
  const faults = [];

  for (const part of parts.filter(({ element }) => element.matches(CONTROLS))) {
    if (Math.min(part.box.width, part.box.height) < FINGER - 0.5) faults.push(`${nameOf(part)} is too small`);
  }

  for (const item of [...lines, ...parts]) {
    const owner = item.words && item.element.closest(`${CONTROLS}, ${LABELS}`);
    const hangsBelow = item.element.matches(".numba-number kbd");
    if (owner && !hangsBelow) {
      const frame = owner.getBoundingClientRect();
      if (!fitsAcross(item.box, frame) || !fitsDown(item.box, frame)) faults.push(`${nameOf(item)} spills out`);
    }
    let mayScroll = false;
    for (let holder = item.element; holder; holder = holder.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(holder);
      const frame = holder.getBoundingClientRect();
      mayScroll ||= overflowY === "auto";
      const isCutAcross = (overflowX !== "visible" || holder === document.body) && !fitsAcross(item.box, frame);
      const isCutDown = overflowY !== "visible" && !mayScroll && !fitsDown(item.box, frame);
      if (isCutAcross || isCutDown) faults.push(`${nameOf(item)} is cut off`);
    }
  }

  const isLayered = (a, b) => LAYERED.some(([under, over]) => a.closest(under) && b.closest(over));
  const items = [...lines, ...parts];
  for (const [index, a] of items.entries()) {
    for (const b of items.slice(index + 1).filter(({ box }) => overlap(a.box, box))) {
      const [first, second] = [a.element, b.element];
      const isMeant =
        first.contains(second) || second.contains(first) || isLayered(first, second) || isLayered(second, first);
      if (b.words || !isMeant) faults.push(`${nameOf(a)} and ${nameOf(b)} overlap`);
    }
  }
  return [...new Set(faults)];
}

/** Lines of text below WCAG AA against any pixel behind them. `backdrop` is a screenshot with no text, in base64. */
export async function findFaintText({ backdrop, lines }) {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(backdrop), (char) => char.charCodeAt(0))]));
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", { willReadFrequently: true });
  context.drawImage(bitmap, 0, 0);
  const linear = (value) => (value <= 10.3 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  return lines.flatMap(({ words, colour, isLarge, box: { x, y, width, height } }) => {
    const { data } = context.getImageData(x + 1, y + 1, Math.max(1, width - 2), Math.max(1, height - 2));
    const [red, green, blue, alpha = 1] = colour;
    let worst = Number.POSITIVE_INFINITY;
    for (const pixel of new Set(new Uint32Array(data.buffer))) {
      const behind = [...new Uint8Array(Uint32Array.of(pixel).buffer)];
      if (behind[3] === 0) continue;
      const ink = [red, green, blue].map((value, channel) => value * alpha + behind[channel] * (1 - alpha));
      const ratio = (luminance(ink) + 0.05) / (luminance(behind) + 0.05);
      worst = Math.min(worst, Math.max(ratio, 1 / ratio));
    }
    return worst < (isLarge ? 3 : 4.5) ? [`"${words}" has a contrast of ${worst.toFixed(2)}`] : [];
  });
}

/** Makes all text transparent, and returns how each line looked. A control that has no use is exempt. */
export function hideText() {
  const lines = audit
    .lines()
    .filter(({ element }) => !element.closest(":disabled, [aria-disabled=true]"))
    .map(({ element, words, box }) => {
      const { color, fontSize, fontWeight } = getComputedStyle(element);
      const isLarge = Number.parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.66 : 24);
      return { words, box: box.toJSON(), isLarge, colour: color.match(/[\d.]+/g).map(Number) };
    });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { -webkit-text-fill-color: transparent; text-shadow: none !important }");
  document.adoptedStyleSheets = [sheet];
  return lines;
}
