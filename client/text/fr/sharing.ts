import type { en } from "../en/sharing.ts";
import { listOf } from "../grammar/fr.ts";

export const fr: typeof en = {
  onNetwork: "Fonctionne sur les appareils qui sont sur le même réseau que cet ordinateur.",
  address: "Adresse de cet ordinateur",
  noAddress: {
    "not-local":
      "Ce lien ne marche que sur cet ordinateur. Ouvre la page à son adresse réseau, et le lien l’utilisera.",
    "loopback-only":
      "Ce lien ne marche que sur cet ordinateur, car le serveur n’écoute qu’ici. Relance-le sans HOST ni --host.",
    container:
      "Ce lien ne marche que sur cet ordinateur, car le serveur est dans un conteneur. Ouvre la page à l’adresse réseau de l’ordinateur, et le lien l’utilisera.",
    "no-network":
      "Ce lien ne marche que sur cet ordinateur, qui n’est sur aucun réseau. Connecte-le au Wi-Fi, et le lien changera tout seul.",
  },
  arrived: (names) => `${listOf(names)} ${names.length > 1 ? "sont" : "est"} là.`,
  screen: {
    open: "Ouvrir l’écran commun",
    hint: "Pour une télé que tout le monde voit. Il ne montre aucune main. Ou tape ceci dans le navigateur de la télé :",
    scan: "Scanne pour jouer",
    orType: "Ou tape le code sur",
    joinNext: "Rejoins la prochaine partie",
    waiting: "En attente de joueurs",
    fullScreen: "Plein écran",
    pressForSound: "Pour avoir le son, appuie une fois sur cette page.",
    maySleep: "Ici, ce navigateur ne peut pas garder l’écran allumé. Désactive la mise en veille.",
    keptOut: "Les spectateurs sont refusés",
    keptOutHint: "Cet écran compte comme un spectateur. Demande à l’hôte de les admettre.",
    cannotShow: "Impossible d’afficher cette table",
    keepsTrying: "Cet écran réessaie tout seul.",
    closed: "Merci d’avoir joué !",
    closedHint:
      "Cette table est fermée. La prochaine fois, ouvre l’écran commun depuis l’invitation d’une nouvelle table.",
  },
};
