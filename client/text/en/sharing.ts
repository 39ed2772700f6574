import type { NoAddressReason } from "../../../shared/network.ts";
import { listOf } from "../grammar/en.ts";

export const en = {
  onNetwork: "Works on devices that are on the same network as this computer.",
  address: "This computer’s address",
  noAddress: {
    "not-local":
      "This link works only on this computer. Open this page at the computer’s network address, and the link will use that.",
    "loopback-only":
      "This link works only on this computer, because the server listens only there. Start it again without HOST or --host.",
    container:
      "This link works only on this computer, because the server is in a container. Open this page at the computer’s network address, and the link will use that.",
    "no-network":
      "This link works only on this computer, which is on no network. Connect it to your Wi-Fi, and the link will change by itself.",
  } satisfies Record<NoAddressReason, string>,
  arrived: (names: readonly string[]) => `${listOf(names)} ${names.length > 1 ? "are" : "is"} here.`,
  screen: {
    open: "Open the shared screen",
    hint: "For a TV that everyone can see. It shows no hand. Or type this into the TV’s browser:",
    scan: "Scan to join",
    orType: "Or type the code at",
    joinNext: "Join the next match",
    waiting: "Waiting for players",
    fullScreen: "Full screen",
    pressForSound: "For sound, press anywhere on this page once.",
    maySleep: "This browser cannot keep the screen awake here. Turn off its screen saver.",
    keptOut: "Watchers are kept out",
    keptOutHint: "This screen counts as a watcher. Ask the host to let watchers in.",
    cannotShow: "This table cannot be shown",
    keepsTrying: "This screen keeps trying by itself.",
    closed: "Thanks for playing!",
    closedHint: "This table has closed. For another evening, open the shared screen from a new table’s invitation.",
  },
};
