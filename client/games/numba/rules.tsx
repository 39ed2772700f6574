import type { VNode } from "preact";
import type { Card } from "../../../shared/games/numba/cards.ts";
import type { Numba } from "../../../shared/games/numba/types.ts";
import { copies } from "../../../shared/lists.ts";
import apple from "../../art/fruit/apple.svg?url";
import banana from "../../art/fruit/banana.svg?url";
import type { Frame } from "../../table/frame.ts";
import { Items, SmallPrint } from "../../table/rules-parts.tsx";
import { deviceText } from "../../text/device.ts";
import { handicaps } from "../../text/handicaps.ts";
import { text } from "./text/index.ts";

const apples = (count: number): Card => ({ fruit: "apple", count });
const bananas = (count: number): Card => ({ fruit: "banana", count });

export function Rules({ frame }: { readonly frame: Frame<Numba> | undefined }): VNode {
  const hitsToWin = frame?.view.board.hitsToWin;
  const { rules, race } = text;
  const steps = hitsToWin ? [...race.steps, race.goal(hitsToWin)] : rules.lastOneIn;
  const house = [...rules.house];
  if (!hitsToWin) house.push(rules.lastChance);
  if (frame?.people.some(({ delayMs }) => delayMs > 0)) house.push(handicaps.rule);
  const examples = [
    { cards: [apples(2), apples(3), bananas(4)], caption: rules.isHit },
    { cards: [apples(5), apples(1)], caption: rules.tooMany },
    { cards: [apples(2), bananas(3)], caption: rules.mixed },
  ];
  return (
    <>
      <ol>
        <Items lines={[...rules.steps, ...steps]} />
      </ol>
      <h3>{rules.examples}</h3>
      <div class="numba-examples">
        {examples.map(({ cards, caption }) => (
          <figure key={caption}>
            {cards.map(({ fruit, count }) => (
              <span key={`${count} ${fruit}`}>
                {copies(count, fruit === "apple" ? apple : banana).map((src, index) => (
                  <img key={index} src={src} alt="" />
                ))}
              </span>
            ))}
            <figcaption>{caption}</figcaption>
          </figure>
        ))}
      </div>
      <SmallPrint rules={{ ...rules, house, keys: frame?.sharing ? deviceText.keys : rules.keys }} />
      <p>{text.reading.key}</p>
    </>
  );
}
