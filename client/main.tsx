import "@fontsource-variable/fredoka/wght.css";
import "./styles/base.css";
import "./styles/pages.css";
import "./styles/ranked.css";
import { render } from "preact";
import { App } from "./pages/app.tsx";
import { language } from "./text/language.ts";

document.documentElement.lang = language;

const root = document.getElementById("app");
if (root) render(<App />, root);
