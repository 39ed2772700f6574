import type { VNode } from "preact";
import { text as numbaText } from "../../games/numba/text/index.ts";
import { guest } from "../../net/guest.ts";
import { Avatar } from "../../parts/avatar.tsx";
import { Link } from "../../parts/link.tsx";
import { text } from "../../text/index.ts";
import { Way } from "./way.tsx";

const CONTESTS = [
  { to: "/ranked", face: "pirate", ...numbaText.ranked },
  { to: "/daily", face: "calico", ...text.home.daily },
  { to: "/ladder", face: "bunch", ...text.home.ladder },
] as const;

export function Compete(): VNode {
  return (
    <Way title={text.home.ways.compete}>
      {CONTESTS.map(({ to, face, title, hint }) => (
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
