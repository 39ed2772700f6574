import { createContext } from "preact";
import { leaveTable } from "../../net/navigation.ts";

/** What a press on Leave does. A page that shows a table as a part of itself gives its own. */
export const WayOut = createContext(leaveTable);
