import type { en } from "../en/device.ts";

export const de: typeof en = {
  playHere: "An einem Gerät spielen",
  playHereHint: "Bis zu vier an diesem Bildschirm",
  add: "Jemanden an diesem Gerät hinzufügen",
  playedBefore: "Schon hier gespielt",
  someoneNew: "Jemand Neues",
  addKnown: (name) => `${name} hinzufügen`,
  addNew: "Hinzufügen",
  name: "Name",
  changeFace: "Katze wechseln",
  rename: (name) => `${name} umbenennen`,
  save: "Speichern",
  tag: "Dieses Gerät",
  takeOff: (name) => `${name} vom Tisch nehmen`,
  others: "Weitere Gäste an diesem Gerät",
  erase: (name) => `${name} löschen`,
  eraseHint: "Der Name wird vom Server gelöscht, und die Plätze werden frei. Das ist endgültig.",

  to: (name, words) => `${name}: ${words}`,
  standIn: (name) => `Ein Bot zieht für ${name}.`,
  back: "Wir sind zurück",
  leaveHint: "Alle an diesem Gerät gehen. Bots spielen für sie weiter.",
  flip: (left) => `Karte umdrehen, noch ${left}`,
  keys: "An einem gemeinsamen Gerät stehen die Tasten auf dem eigenen Buzzer und Stapel.",

  passTo: (name) => `Gib das Gerät an ${name}`,
  covered: "Alle Karten sind verdeckt",
  handOf: (name) => `Hand von ${name}`,
  show: (name) => `Hand von ${name} zeigen`,
  showShort: "Zeigen",
  newCards: "Neue Karten",
  hide: (name) => `Hand von ${name} verdecken`,
  hideShort: "Verdecken",
  coveredRule:
    "An einem gemeinsamen Gerät deckst du deine Hand auf, um zu ziehen oder zu rufen. Nach deinem Zug wird sie wieder verdeckt.",
};
