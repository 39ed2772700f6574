import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BACKS } from "../../../shared/games/fruit-ninja/cards.ts";
import { at, clamp } from "../../../shared/lists.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Control, Note } from "../../table/control.tsx";
import { offerOf } from "../../table/offer.ts";
import { artUrl } from "./art.ts";
import { Blade } from "./blade.tsx";
import { attempt } from "./choices.ts";
import { DepthSlider } from "./depth-slider.tsx";
import { columnsOf } from "./layout.ts";
import { OddsTable } from "./odds.tsx";
import { BombPicker, HalfPicker, type PickerProps, StealPicker } from "./pickers.tsx";
import { depthAt, spreadOf } from "./spots.ts";
import { partAt } from "./swipe.ts";
import { text } from "./text/index.ts";

/** Deep enough to leave room for more cuts. */
const FIRST_AIM = 0.75;

/** Everything at the table that can be pressed or swiped. */
export function Controls(props: PickerProps): VNode {
  const { frame, input, layout, choices } = props;
  const { board, viewer } = frame.view;
  const { deepestCut, depths, mayStop, winsByStopping } = choices;
  const moment = `${frame.matchId} ${frame.version} ${frame.canAct}`;
  // A share of the hand, so that it carries over from one cut to the next.
  const [aim, setAim] = useState(FIRST_AIM);
  const [hasOddsOpen, setOddsOpen] = useState(false);
  const [stealingAt, setStealingAt] = useState<string>();

  const spread = spreadOf(layout.deck, board);
  const mayCut = deepestCut > 0;
  const maySteal = choices.steals.length > 0;
  const isSeated = typeof viewer === "number";
  const [shallowest = 1, deepest = 1] = [depths.at(0), depths.at(-1)];
  const depth = clamp(Math.round(aim * board.held), shallowest, deepest);
  const cutOffer = offerOf(
    frame,
    { type: "cut", depth },
    { isAvailable: depths.length > 0, isInviting: mayCut && !winsByStopping },
  );
  const cutLabel = cutOffer.isAvailable ? text.cutAt(depth) : text.cut;
  const buttons = columnsOf(layout.buttons, [2, 3, 3], layout.buttons.height / 5);

  const aimAt = (lifted: number): void => setAim(lifted / board.held);
  const cut = (lifted: number): void => attempt({ type: "cut", depth: lifted }, mayCut, frame, input);

  function point(x: number): void {
    if (mayCut && partAt(spread, x) === "hand") aimAt(depthAt(spread, x, deepestCut));
  }

  function strike(x: number): void {
    const part = partAt(spread, x);
    if (!mayCut) cut(depth);
    else if (part === "hand") cut(depthAt(spread, x, deepestCut));
    else input.explain(part === "behind" ? text.hints.onlyHand : text.hints.swipe);
  }

  return (
    <div class="ninja-group">
      {isSeated && (
        <Blade
          row={spread.edges}
          onAim={point}
          onStrike={strike}
          onMiss={() => (mayCut ? input.explain(text.hints.swipe) : cut(depth))}
        />
      )}
      {cutOffer.isAvailable && (
        <DepthSlider
          row={layout.slider}
          spread={spread}
          held={board.held}
          depth={depth}
          shallowest={shallowest}
          deepest={deepest}
          isInviting={cutOffer.isInviting}
          onAim={aimAt}
          onCut={() => cut(depth)}
        />
      )}
      {board.step === "take" && <HalfPicker {...props} />}
      {choices.bombAnswers.length > 0 ? (
        <BombPicker {...props} />
      ) : (
        <>
          {isSeated && (
            <Control
              class="ninja-button"
              where={at(buttons, 1)}
              label={cutLabel}
              hotkey={frame.canAct ? "C" : undefined}
              {...cutOffer}
              onPress={() => cut(depth)}
            >
              {cutLabel}
              <Note as="kbd" words="C" />
            </Control>
          )}
          {maySteal && (
            <Control
              class="ninja-button"
              where={at(buttons, 2)}
              label={text.stealLabel}
              isInviting
              onPress={() => setStealingAt(moment)}
            >
              <img src={artUrl("steal")} alt="" />
              {text.steal}
            </Control>
          )}
          {isSeated && !maySteal && (
            <Control
              class="ninja-button"
              where={at(buttons, 2)}
              label={text.stopLabel}
              hotkey={frame.canAct ? "S" : undefined}
              {...offerOf(frame, { type: "stop" }, { isAvailable: mayStop, isInviting: winsByStopping })}
              onPress={() => attempt({ type: "stop" }, mayStop, frame, input)}
            >
              {text.stop}
              <Note as="kbd" words="S" />
            </Control>
          )}
          <Control
            class="ninja-button ninja-odds-button"
            where={isSeated ? at(buttons, 0) : { ...at(buttons, 1), x: layout.buttons.x }}
            label={text.odds.button}
            onPress={() => setOddsOpen(true)}
          >
            <span>
              {BACKS.map((back) => (
                <img key={back} src={artUrl(back)} alt="" />
              ))}
            </span>
            {text.odds.button}
          </Control>
        </>
      )}
      {stealingAt === moment && <StealPicker {...props} onClose={() => setStealingAt(undefined)} />}
      {hasOddsOpen && (
        <Dialog title={text.odds.title} onClose={() => setOddsOpen(false)}>
          <OddsTable />
        </Dialog>
      )}
    </div>
  );
}
