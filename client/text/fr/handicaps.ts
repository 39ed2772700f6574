import type { en } from "../en/handicaps.ts";
import { of } from "../grammar/fr.ts";

export const fr: typeof en = {
  title: "Handicaps",
  hint: "Donne un délai aux plus rapides. Il s’ajoute à leur temps à chaque cri.",
  evensUp: "« Équilibrer » est activé : les délais changent aussi à chaque cri gagnant.",
  none: "Sans délai",
  delay: (ms) => `Délai de ${ms} ms`,
  changed: (who, ms) => `${who.isYou ? "Ton délai" : `Le délai ${of(who.name)}`} passe à ${ms} ms.`,
  waiting: (ms) => `Ton cri compte après ${ms} ms.`,
  rule: "Un délai près d’un nom, comme +800, s’ajoute à son temps à chaque cri. Avec « Équilibrer », qui gagne un cri attend 400 ms de plus, par rapport aux autres.",
  onlyBots: "Il ne reste que des bots.",
  skip: "Voir le résultat",
};
