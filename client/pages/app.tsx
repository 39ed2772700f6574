import type { VNode } from "preact";
import { readCode } from "../../shared/codes.ts";
import { path } from "../browser/router.ts";
import { findEntry } from "../games/index.ts";
import { DrillPage } from "./drill-page.tsx";
import { LostGuestNotice } from "./guest-notices.tsx";
import { GuidePage } from "./guide/guide-page.tsx";
import { Home } from "./home.tsx";
import { ProfilePage } from "./profile.tsx";
import { QueueChip, RankedPage } from "./ranked.tsx";
import { ReplayPage } from "./replay-page.tsx";
import { TablePage } from "./table-page.tsx";

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function Page(): VNode {
  const [, section = "", name = ""] = path.value.split("/").map(decoded);
  switch (section.toLowerCase()) {
    case "t":
      return <TablePage key={readCode(name)} code={readCode(name)} />;
    case "m":
      return <ReplayPage key={name} id={name} />;
    case "p":
      return <ProfilePage key={name} id={name} />;
    case "ranked":
      return <RankedPage />;
    case "drill":
      return <DrillPage />;
    case "learn": {
      const entry = findEntry(name);
      return entry ? <GuidePage key={name} entry={entry} /> : <Home />;
    }
    default:
      return <Home />;
  }
}

export function App(): VNode {
  return (
    <>
      <Page />
      {path.value !== "/ranked" && <QueueChip />}
      <LostGuestNotice />
    </>
  );
}
