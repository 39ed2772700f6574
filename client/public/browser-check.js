// Tells a browser that is too old so, in place of the page. It is served as it is and runs before the bundle, which such
// a browser may not even parse: keep to the syntax of 2015. The versions are those of `build.target` in vite.config.ts.
(() => {
  /** @type {Record<string, string>} */
  const WORDS = {
    en: `<h1>This browser is too old for Nyumba</h1>
      <p>Update it, or use another device. You need one of these, or newer:</p>`,
    ja: `<h1>このブラウザは古いため、Nyumbaで遊べません</h1>
      <p>ブラウザを更新するか、別の端末を使ってください。次のバージョン以降が必要です。</p>`,
    es: `<h1>Este navegador es demasiado antiguo para Nyumba</h1>
      <p>Actualízalo o usa otro dispositivo. Necesitas uno de estos, o más reciente:</p>`,
    fr: `<h1>Ce navigateur est trop ancien pour Nyumba</h1>
      <p>Mets-le à jour, ou prends un autre appareil. Il faut l’un de ceux-ci, ou plus récent&nbsp;:</p>`,
    de: `<h1>Dieser Browser ist zu alt für Nyumba</h1>
      <p>Aktualisiere ihn oder nimm ein anderes Gerät. Du brauchst einen von diesen oder einen neueren:</p>`,
  };
  const OLDEST = "<p>Safari 16.4 (iOS 16.4)<br>Chrome 111<br>Edge 111<br>Firefox 121</p>";

  /** The newest things that the page relies on. A browser that lacks one may throw instead. */
  function isNewEnough() {
    try {
      return [
        AbortSignal.timeout,
        Array.prototype.toSorted,
        CanvasRenderingContext2D.prototype.roundRect,
        HTMLDialogElement.prototype.showModal,
        CSS.supports("color", "color-mix(in srgb, red, blue)"),
        CSS.supports("container-type", "size"),
        CSS.supports("selector(:has(a))"),
        // It came to Safari with the media queries and the class syntax that the bundle has.
        matchMedia("(width >= 0px)").matches,
      ].every(Boolean);
    } catch (_missing) {
      return false;
    }
  }

  const root = document.getElementById("app");
  if (!root || isNewEnough()) return;
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  const lang = wanted.find((language) => language && language in WORDS) || "en";
  // This takes away the root, without which the bundle draws nothing.
  root.outerHTML = `<main class="page page-centred" lang="${lang}"><div class="card">${WORDS[lang]}${OLDEST}</div></main>`;
})();
