import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { formatLink, type Link } from "../../../shared/links.ts";
import { NOBODY } from "../../../shared/seats.ts";
import type { PublishedMatch, Verified } from "../../../shared/verify.ts";
import { currentLink, goTo } from "../../browser/router.ts";
import { underBase } from "../../browser/site.ts";
import { receiptFor } from "../../net/receipts.ts";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { IconButton } from "../../parts/icon.tsx";
import { ShareLink } from "../../parts/share-link.tsx";
import { text } from "../../text/index.ts";
import { sayWinner } from "../comings-and-goings.ts";
import type { GameEntry } from "../game-entry.ts";
import type { Mark } from "../game-review.ts";
import { type GameTable, NO_INPUT } from "../game-table.ts";
import { Replay, SPEEDS } from "./replay.ts";
import { localIdsIn, playersIn } from "./replay-players.ts";
import { TableShell } from "./table-shell.tsx";

export interface ReplayTableProps {
  /** As asked for, which is not taken on the record's word. */
  readonly id: string;
  readonly verified: Verified;
  readonly entry: GameEntry;
  readonly gameTable: GameTable;
}

interface Check {
  readonly text: string;
  /** Undefined where this browser has nothing to check against. */
  readonly passed: boolean | undefined;
}

/** The record has passed its own checks by now. These add what this browser saw and sent before the deal. */
function checksOf(id: string, { seedHash, salts, actions }: PublishedMatch): Check[] {
  const words = text.replay.checks;
  const receipt = receiptFor(id);
  const ofRecord = [
    { text: words.secret, passed: true },
    { text: words.actions(actions.length), passed: true },
  ];
  if (!receipt) return [...ofRecord, { text: words.noReceipt, passed: undefined }];
  const isSameHash = receipt.seedHash === seedHash;
  const isSalted = receipt.salts.some((salt) => salts.includes(salt));
  return [
    ...ofRecord,
    { text: isSameHash ? words.sameHash : words.otherHash, passed: isSameHash },
    { text: isSalted ? words.salted : words.notSalted, passed: isSalted },
  ];
}

export function ReplayTable({ id, verified, entry, gameTable }: ReplayTableProps): VNode {
  const { match } = verified;
  const replay = useMemo(() => new Replay(verified, gameTable, localIdsIn(match)), [verified, gameTable]);
  const players = useMemo(() => playersIn(match, replay), [replay]);
  const review = useMemo(() => gameTable.review?.of(verified, players), [players]);
  const marks = review?.marks ?? [];
  const pathTo = (query: Pick<Link, "at" | "review">): string => formatLink({ route: "/m/:id", id, ...query });
  const link = currentLink.value;
  useLayoutEffect(() => replay.follow(), [replay]);
  useLayoutEffect(() => {
    if (link.review && review) replay.isPlaying.value = false;
    if (link.at === undefined) return;
    replay.seek(link.at);
    replay.commentary.tell(wordsAt(marks, link.at).map((words) => ({ text: words, news: "plain" })));
  }, [replay, link]);
  const closeReview = (): void => {
    // A dialog also says that it has closed once a row has led away from it.
    if (currentLink.value.review) goTo(pathTo({}), "replaceState");
  };
  const [dialog, setDialog] = useState<"share" | "proof">();
  const closeDialog = (): void => setDialog(undefined);
  const checks = useMemo(() => checksOf(id, match), [id, match]);
  const isVerified = checks.every(({ passed }) => passed !== false);
  const finding = isVerified ? text.replay.verified : text.replay.notVerified;
  const winner = replay.people[replay.frames.value?.view.winner ?? NOBODY];

  return (
    <TableShell
      entry={entry}
      gameTable={gameTable}
      frames={replay.frames}
      input={NO_INPUT}
      commentary={replay.commentary}
      status={winner ? sayWinner(winner) : text.replay.title}
      isYourTurn={false}
      people={replay.people}
      buttons={<IconButton icon="close" label={text.backHome} onClick={() => goTo("/")} />}
      footer={
        <footer class="replay-bar">
          <Transport replay={replay} marks={marks} />
          {gameTable.review && (
            <button type="button" class="button" onClick={() => goTo(pathTo({ review: true }))}>
              {gameTable.review.title}
            </button>
          )}
          <button type="button" class="button" onClick={() => setDialog("share")}>
            {text.replay.share}
          </button>
          <button
            type="button"
            class={`button ${isVerified ? "" : "button-danger"}`}
            onClick={() => setDialog("proof")}
          >
            {finding}
          </button>
        </footer>
      }
    >
      {link.review && gameTable.review && review && (
        <Dialog title={gameTable.review.title} onClose={closeReview}>
          <review.Rows position={replay.position.value} pathTo={(at) => pathTo({ at })} />
        </Dialog>
      )}
      {dialog === "share" && (
        <Dialog title={text.replay.shareTitle} onClose={closeDialog}>
          <ShareLink path={pathTo(link.at === replay.position.value ? { at: link.at } : {})} label={text.replay.link} />
        </Dialog>
      )}
      {dialog === "proof" && (
        <Dialog title={finding} onClose={closeDialog}>
          <p>{text.replay.checkedHere}</p>
          <ul class="checks">
            {checks.map((check) => (
              <li key={check.text} data-passed={String(check.passed)}>
                {check.text}
              </li>
            ))}
          </ul>
          <small>{text.replay.limit}</small>
          <a class="button" href={underBase(`/api/matches/${id}`)} download={`nyumba-${id}.json`}>
            {text.replay.download}
          </a>
        </Dialog>
      )}
    </TableShell>
  );
}

function wordsAt(marks: readonly Mark[], position: number): string[] {
  return marks.filter((mark) => mark.position === position).map(({ words }) => words);
}

function Transport({ replay, marks }: { readonly replay: Replay; readonly marks: readonly Mark[] }): VNode {
  const words = text.replay;
  const position = replay.position.value;
  const isPlaying = replay.isPlaying.value;
  const drawnMarks = useMemo(
    () =>
      marks.map((mark, index) => (
        <i key={index} class="mark" data-shape={mark.shape} style={{ "--along": mark.position / replay.length }} />
      )),
    [marks, replay],
  );
  return (
    <>
      <IconButton icon="back" label={words.stepBack} repeats onClick={() => replay.step(-1)} />
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? words.pause : words.play}
        onClick={() => replay.togglePlaying()}
      />
      <IconButton icon="forward" label={words.stepForward} repeats onClick={() => replay.step(1)} />
      <div class="timeline">
        <input
          type="range"
          max={replay.length}
          value={position}
          aria-label={words.position}
          aria-valuetext={[words.step(position, replay.length), ...wordsAt(marks, position)].join(". ")}
          onInput={(event) => replay.seek(event.currentTarget.valueAsNumber)}
        />
        {drawnMarks}
      </div>
      <Choice
        label={words.speed}
        hideLabel
        value={replay.speed.value}
        choices={SPEEDS}
        nameOf={words.times}
        onChange={(speed) => {
          replay.speed.value = speed;
        }}
      />
    </>
  );
}
