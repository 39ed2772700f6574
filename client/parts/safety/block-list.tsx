import "./safety.css";
import type { VNode } from "preact";
import type { BlockedPlayer } from "../../../shared/safety.ts";
import { ApiError } from "../../net/api.ts";
import { isBlocked } from "../../net/guest.ts";
import { apiAsGuest, setBlocked } from "../../net/guest-sync.ts";
import { errorMessage } from "../../text/error-message.ts";
import { text as pageText } from "../../text/index.ts";
import { Avatar } from "../avatar.tsx";
import { nameToShow } from "../shown-name.ts";
import type { Attempt } from "../use-attempt.ts";
import { useLoaded } from "../use-loaded.ts";
import { text } from "./text.ts";

/** Someone who is unblocked keeps their row, now under their own name, so that a mistake is one press to put right. */
export function BlockList({ attempt }: { readonly attempt: Attempt }): VNode {
  const list = useLoaded(() => apiAsGuest<{ blocks: BlockedPlayer[] }>("GET", "/api/me/blocks"));
  const blocks = list instanceof ApiError ? [] : (list?.blocks ?? []);
  return (
    <>
      <h3>{text.blockedPlayers}</h3>
      {list instanceof ApiError && <p role="alert">{errorMessage(list)}</p>}
      <ul class="block-list">
        {blocks.map(({ playerId: id, blockedAt, ...player }) => {
          const name = nameToShow({ id, ...player }, false);
          return (
            <li key={id}>
              <Avatar face={player.face} />
              <span class="row-words">
                <bdi class="name">{name}</bdi>
                <small>{pageText.date(blockedAt)}</small>
              </span>
              <button type="button" class="button" onClick={() => attempt.run(() => setBlocked(id, !isBlocked(id)))}>
                <span class="unseen">{name}: </span>
                {isBlocked(id) ? text.unblock : text.block}
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
