import "@fontsource-variable/fredoka/wght.css";
import "../parts/base.css";
import "./admin.css";
import { render, type VNode } from "preact";
import { filterPresses } from "../browser/press-filter.ts";
import { keepFocus } from "../parts/focus.ts";
import { ActsPanel } from "./acts.tsx";
import { NoticePanel } from "./notice.tsx";
import { OpenPlayer } from "./player.tsx";
import { FlagsPanel, ReportsPanel } from "./queues.tsx";
import { token } from "./requests.ts";
import { SearchPanel } from "./search.tsx";
import { SignIn } from "./sign-in.tsx";
import { StatusPanel } from "./status.tsx";
import { WordsPanel } from "./words.tsx";

function signOut(): void {
  token.value = "";
}

function Admin(): VNode {
  if (!token.value) return <SignIn />;
  return (
    <main class="admin">
      <header>
        <h1 class="logo">Nyumba admin</h1>
        <button type="button" class="button button-quiet" onClick={signOut}>
          Sign out
        </button>
      </header>
      <div class="column">
        <StatusPanel />
        <ReportsPanel />
        <FlagsPanel />
      </div>
      <div class="column">
        <SearchPanel />
        <NoticePanel />
        <WordsPanel />
        <ActsPanel />
      </div>
      <OpenPlayer />
    </main>
  );
}

const root = document.getElementById("app");
if (root) {
  filterPresses();
  keepFocus(root);
  render(<Admin />, root);
}
