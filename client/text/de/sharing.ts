import type { en } from "../en/sharing.ts";
import { listOf } from "../grammar/de.ts";

export const de: typeof en = {
  onNetwork: "Klappt auf Geräten, die im selben Netzwerk sind wie dieser Computer.",
  address: "Adresse dieses Computers",
  noAddress: {
    "not-local":
      "Dieser Link klappt nur auf diesem Computer. Öffne die Seite unter seiner Netzwerkadresse, dann nutzt der Link diese.",
    "loopback-only":
      "Dieser Link klappt nur auf diesem Computer, weil der Server nur hier erreichbar ist. Starte ihn ohne HOST oder --host neu.",
    container:
      "Dieser Link klappt nur auf diesem Computer, weil der Server in einem Container läuft. Öffne die Seite unter der Netzwerkadresse des Computers, dann nutzt der Link diese.",
    "no-network":
      "Dieser Link klappt nur auf diesem Computer, denn er ist in keinem Netzwerk. Verbinde ihn mit dem WLAN, dann ändert sich der Link von selbst.",
  },
  arrived: (names) => `${listOf(names)} ${names.length > 1 ? "sind" : "ist"} da.`,
  screen: {
    open: "Gemeinsamen Bildschirm öffnen",
    hint: "Für einen Fernseher, den alle sehen. Er zeigt keine Handkarten. Oder tippe das in seinen Browser:",
    scan: "Scannen und mitspielen",
    orType: "Oder gib den Code hier ein:",
    joinNext: "Spiel die nächste Partie mit",
    waiting: "Warten auf Mitspieler",
    fullScreen: "Vollbild",
    pressForSound: "Für den Ton klicke einmal irgendwo auf diese Seite.",
    maySleep: "Dieser Browser kann den Bildschirm hier nicht wach halten. Schalte den Bildschirmschoner aus.",
    keptOut: "Zuschauer sind ausgesperrt",
    keptOutHint: "Dieser Bildschirm zählt als Zuschauer. Bitte den Host, Zuschauer zuzulassen.",
    cannotShow: "Dieser Tisch lässt sich nicht zeigen",
    keepsTrying: "Dieser Bildschirm versucht es von selbst weiter.",
    closed: "Danke fürs Mitspielen!",
    closedHint:
      "Dieser Tisch ist geschlossen. Öffne den gemeinsamen Bildschirm beim nächsten Mal in der Einladung eines neuen Tisches.",
  },
};
