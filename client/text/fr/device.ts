import type { en } from "../en/device.ts";
import { of } from "../grammar/fr.ts";

export const fr: typeof en = {
  playHere: "Jouer sur un appareil",
  playHereHint: "Jusqu’à quatre sur cet écran",
  add: "Ajouter quelqu’un sur cet appareil",
  playedBefore: "Ont déjà joué ici",
  someoneNew: "Quelqu’un d’autre",
  addKnown: (name) => `Ajouter ${name}`,
  addNew: "Ajouter",
  name: "Nom",
  changeFace: "Changer de chat",
  rename: (name) => `Renommer ${name}`,
  save: "Enregistrer",
  tag: "Cet appareil",
  takeOff: (name) => `Retirer ${name} de cette table`,
  others: "Autres joueurs sur cet appareil",
  erase: (name) => `Supprimer ${name}`,
  eraseHint: "Son nom est effacé du serveur et ses places sont libérées. C’est définitif.",

  to: (name, words) => `${name} : ${words}`,
  standIn: (name) => `Un bot joue pour ${name}.`,
  back: "Nous revoilà",
  leaveHint: "Tout le monde part sur cet appareil. Des bots prennent le relais.",
  flip: (left) => `Retourner une carte, il en reste ${left}`,
  keys: "Sur un appareil partagé, les touches de chacun sont sur son buzzer et sur sa pile.",

  passTo: (name) => `Passe l’appareil à ${name}`,
  covered: "Les mains sont cachées",
  handOf: (name) => `Main ${of(name)}`,
  show: (name) => `Voir la main ${of(name)}`,
  showShort: "Voir la main",
  newCards: "Du nouveau",
  hide: (name) => `Cacher la main ${of(name)}`,
  hideShort: "Cacher",
  coveredRule: "Sur un appareil partagé, affiche ta main pour jouer ou crier. Elle est recachée à la fin de ton tour.",
};
