import type { VNode } from "preact";
import { BOT_LEVELS } from "../../../shared/bots.ts";
import { range } from "../../../shared/lists.ts";
import type { TableList } from "../../../shared/table.ts";
import { botCount, botLevel } from "../../browser/preferences.ts";
import { goTo, path } from "../../browser/router.ts";
import { hidesStrangers } from "../../browser/strangers.ts";
import { findEntry } from "../../games/index.ts";
import { joinAndOpenTable } from "../../net/navigation.ts";
import { botsFor, playBots } from "../../net/play-bots.ts";
import { joinQueue, wait } from "../../net/queue.ts";
import { Choice } from "../../parts/choice.tsx";
import { text } from "../../text/index.ts";
import { Way, type WayProps } from "./way.tsx";

export interface PlayNowProps extends WayProps {
  readonly list: TableList | undefined;
}

export function PlayNow(props: PlayNowProps): VNode {
  const { entry, go } = props;
  const meet = (): Promise<unknown> =>
    joinAndOpenTable({ method: "joinOrCreate", target: entry.id, options: { takeBotSeat: true } });
  return (
    <Way title={text.home.ways.now}>
      {!hidesStrangers.value && (
        <button type="button" class="button button-main" onClick={() => go(meet)}>
          {text.home.playNow}
          <small>{text.home.playNowHint}</small>
        </button>
      )}
      <button
        type="button"
        class={hidesStrangers.value ? "button button-main" : "button"}
        onClick={() => go(() => playBots(entry))}
      >
        {text.home.playBots}
        <small>{text.home.playBotsHint}</small>
      </button>
      <div class="bot-choices">
        <Choice
          label={text.home.botCount}
          hideLabel
          value={botsFor(entry)}
          choices={range(entry.maxSeats).slice(1)}
          nameOf={text.home.bots}
          onChange={(count) => {
            botCount.value = count;
          }}
        />
        <Choice
          label={text.home.botLevel}
          hideLabel
          value={botLevel.value}
          choices={BOT_LEVELS}
          nameOf={(level) => text.botLevels[level]}
          onChange={(level) => {
            botLevel.value = level;
          }}
        />
      </div>
      <Company {...props} />
    </Way>
  );
}

async function acceptDuel(): Promise<void> {
  await joinQueue();
  // Unless the duel has called already.
  if (path.value === "/") goTo("/ranked");
}

/** Whom this player could join just now, each in one press. */
function Company({ list, go, openTable }: PlayNowProps): VNode {
  const isDuelWanted = (list?.queued ?? 0) > 0 && !wait.value;
  return (
    <>
      {list?.company.map(({ game, people, code }) => (
        <button key={game} type="button" class="company" onClick={() => openTable(code)}>
          <span>{text.home.company(people, findEntry(game)?.title ?? game)}</span>
          <strong>{text.home.joinThem}</strong>
        </button>
      ))}
      {isDuelWanted && (
        <button type="button" class="company" onClick={() => go(acceptDuel)}>
          <span>{text.home.duelWanted}</span>
          <strong>{text.home.acceptDuel}</strong>
        </button>
      )}
    </>
  );
}
