import type { VNode } from "preact";
import { hidesStrangers } from "../../browser/strangers.ts";
import { text as numbaText } from "../../games/numba/text/index.ts";
import { guest } from "../../net/guest.ts";
import { Avatar } from "../../parts/avatar.tsx";
import { Link } from "../../parts/link.tsx";
import { text } from "../../text/index.ts";
import { Way } from "./way.tsx";

const RANKED = { to: "/ranked", face: "pirate", ...numbaText.ranked } as const;
/** It is otherwise reached from the ranked page. */
const DRILL = { to: "/drill", face: "pirate", title: numbaText.drill.title, hint: numbaText.drill.hint } as const;
const SOLO = [
  { to: "/daily", face: "calico", ...text.home.daily },
  { to: "/ladder", face: "bunch", ...text.home.ladder },
] as const;

export function Compete(): VNode {
  return (
    <Way title={text.home.ways.compete}>
      {[hidesStrangers.value ? DRILL : RANKED, ...SOLO].map(({ to, face, title, hint }) => (
        <Link key={to} class="button contest" to={to}>
          <Avatar face={face} />
          {title}
          <small>{hint}</small>
        </Link>
      ))}
      {guest.value && (
        <Link class="button button-quiet own-profile" to={`/p/${guest.value.id}`}>
          {text.ranked.yourProfile}
        </Link>
      )}
    </Way>
  );
}
