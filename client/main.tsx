import "@fontsource-variable/fredoka/wght.css";
import "./styles/base.css";
import "./styles/pages.css";
import "./styles/ranked.css";
import { render } from "preact";
import { App } from "./pages/app.tsx";
import { keepFocus } from "./parts/kept-focus.ts";
import { language } from "./text/language.ts";

document.documentElement.lang = language;

const root = document.getElementById("app");
if (root) {
  keepFocus(root);
  render(<App />, root);
}
