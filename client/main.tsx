import "@fontsource-variable/fredoka/wght.css";
import "./parts/base.css";
import "./pages/pages.css";
import "./pages/ranked.css";
import "./pages/table-setup.css";
import "./pages/device.css";
import { render } from "preact";
import { filterPresses } from "./browser/press-filter.ts";
import { keepGuestInSync } from "./net/guest-sync.ts";
import { prefetchTable } from "./net/prefetch.ts";
import { resumeQueue } from "./net/queue.ts";
import { reloadIfUpgraded } from "./net/upgrade.ts";
import { App } from "./pages/app.tsx";
import { askToKeepStorage } from "./pages/guest-notices.tsx";
import { keepFocus } from "./parts/focus.ts";
import { findNetworkAddresses } from "./parts/use-site.ts";
import { language } from "./text/language.ts";

document.documentElement.lang = language;
// After an upgrade, the chunks that this page has not yet loaded are gone.
window.addEventListener("vite:preloadError", () => void reloadIfUpgraded());

keepGuestInSync();
resumeQueue();
askToKeepStorage();
void findNetworkAddresses();

const root = document.getElementById("app");
if (root) {
  filterPresses();
  keepFocus(root);
  render(<App />, root);
}

// A timer set in an animation frame runs after that frame's paint.
window.addEventListener("load", () => requestAnimationFrame(() => setTimeout(prefetchTable)));
