import type { VNode } from "preact";
import { screenPath, tablePath } from "../browser/router.ts";
import { InvitationCard } from "../parts/invitation-card.tsx";
import { text } from "../text/index.ts";
import { sharing } from "../text/sharing.ts";
import type { WaitingProps } from "./waiting-props.ts";

const { invite: title, code, link } = text.waiting;
const WORDS = { title, code, link, openScreen: sharing.screen.open, screenHint: sharing.screen.hint };

export function Invitation({ table }: WaitingProps): VNode {
  return (
    <InvitationCard code={table.code} path={tablePath(table.code)} screenPath={screenPath(table.code)} words={WORDS} />
  );
}
