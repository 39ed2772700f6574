import type { VNode } from "preact";
import { readCode } from "../../shared/codes.ts";
import { path } from "../router.ts";
import { Home } from "./home.tsx";
import { TablePage } from "./table-page.tsx";

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function App(): VNode {
  const [, section, name = ""] = path.value.split("/").map(decoded);
  if (section?.toLowerCase() === "t" && name) return <TablePage key={readCode(name)} code={readCode(name)} />;
  return <Home />;
}
