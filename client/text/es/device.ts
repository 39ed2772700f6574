import type { en } from "../en/device.ts";

export const es: typeof en = {
  playHere: "Jugar en un dispositivo",
  playHereHint: "Hasta cuatro en esta pantalla",
  add: "Añadir a alguien en este dispositivo",
  playedBefore: "Ya jugaron aquí",
  someoneNew: "Alguien nuevo",
  addKnown: (name) => `Añadir a ${name}`,
  addNew: "Añadir",
  name: "Nombre",
  changeFace: "Cambiar de gato",
  rename: (name) => `Cambiar el nombre de ${name}`,
  save: "Guardar",
  tag: "Este dispositivo",
  takeOff: (name) => `Quitar a ${name} de esta mesa`,
  others: "Otros jugadores en este dispositivo",
  erase: (name) => `Borrar a ${name}`,
  eraseHint: "Su nombre se borra del servidor y deja sus sitios. No se puede deshacer.",

  to: (name, words) => `${name}: ${words}`,
  standIn: (name) => `Un bot juega por ${name}.`,
  back: "Ya estamos aquí",
  leaveHint: "Se van todos los de este dispositivo. Unos bots siguen en su lugar.",
  flip: (left) => `Voltear una carta, quedan ${left}`,
  keys: "En un dispositivo compartido, las teclas de cada cual están en su pulsador y en su montón.",

  passTo: (name) => `Pasa el dispositivo a ${name}`,
  covered: "Las manos están tapadas",
  handOf: (name) => `Mano de ${name}`,
  show: (name) => `Ver la mano de ${name}`,
  showShort: "Ver mano",
  newCards: "Novedades",
  hide: (name) => `Tapar la mano de ${name}`,
  hideShort: "Tapar",
  coveredRule:
    "En un dispositivo compartido, destapa tu mano para jugar o gritar. Se tapa de nuevo al acabar tu turno.",
};
