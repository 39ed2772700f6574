import type { Card, Fruit } from "../../../../shared/games/numba/cards.ts";
import { does, of, plural, whom } from "../../../text/grammar/fr.ts";
import type { en } from "./en.ts";
import { sumOf } from "./sum.ts";

const FRUIT_NAMES: Record<Fruit, readonly [one: string, many: string]> = {
  apple: ["pomme", "pommes"],
  banana: ["banane", "bananes"],
  orange: ["orange", "oranges"],
  strawberry: ["fraise", "fraises"],
};

function card({ fruit, count }: Card): string {
  return plural(count, ...FRUIT_NAMES[fruit]);
}

export const fr: typeof en = {
  line: "Additionne les fruits et crie avant les autres.",
  presets: { children: "Course tranquille en cinq points, qui s’équilibre", quick: "Course rapide en cinq points" },
  options: {
    number: { label: "Le nombre", defaultLabel: "Au hasard" },
    cardsEach: { label: "Cartes par joueur", defaultLabel: "Toutes" },
    hitsToWin: { label: "Pour gagner", defaultLabel: "Rester en jeu" },
    evenUp: { label: "Équilibrer", defaultLabel: "Non" },
    on: "Oui",
  },
  shout: "NUMBA!",
  claim: (number) => `Crier NUMBA : le nombre est ${number}`,
  number: (number) => `Le nombre est ${number}`,
  spaceKey: "Espace",
  flip: "Retourner",
  flipLabel: (hand) => `Retourner ta carte, il en reste ${hand}`,
  hand: (count) => `Main ${count}`,
  table: (count) => `Table ${count}`,
  out: "Hors jeu",
  lastChanceTag: "Sursis",
  youAreOut: "Tu es hors jeu. Regarde la suite !",
  card,
  topCard: (who, top) => `${who.isYou ? "Ta carte" : `Carte ${of(who.name)}`} : ${top ? card(top) : "aucune"}`,

  flipped: (who, top) => `${does(who, "retourne")} ${card(top)}.`,
  hit: (cards, total) => `${sumOf(cards)}${card(total)} !`,
  collected: (who, cards) => `${does(who, "prend")} ${plural(cards, "carte")}.`,
  paid: (who, cards) => (cards > 0 ? `Raté ! ${does(who, "paie")} ${plural(cards, "carte")}.` : "Raté !"),
  lastChance: (who) => `Dernière chance pour ${whom(who)} !`,
  isOut: (who) => `${does(who, "est", "es")} hors jeu.`,
  finalTwo: "Finale : un cri juste gagne, un cri faux perd !",

  race: {
    to: (hits) => `Course à ${hits}`,
    goal: (hits) => `Le premier à ${hits} points gagne.`,
    score: (points, hits) => `${plural(points, "point")} sur ${hits}`,
    scored: (who, points) => `${does(who, "marque et passe", "marques et passes")} à ${points}.`,
    docked: (who, points) => `Raté ! ${does(who, "perd un point et passe", "perds un point et passes")} à ${points}.`,
    reshuffled: (who) => `${who.isYou ? "Tes cartes" : `Les cartes ${of(who.name)}`} sont remélangées.`,
    steps: [
      "Le cri juste le plus rapide marque un point, et chacun reprend ses cartes. Un cri faux coûte un point, même sous zéro.",
      "Personne n’est éliminé. Si tu n’as plus rien à retourner, tes cartes visibles sont mélangées en une nouvelle pile.",
    ],
  },

  drill: {
    title: "Entraînement",
    hint: "Dix bons comptes en solo",
    explanation: "Dix bons comptes en solo, chronométrés comme en duel. Suis tes progrès.",
    open: "S’entraîner",
    coach: "Coach",
    how: "Les cartes se retournent toutes seules. Crie au plus vite quand le compte est bon.",
    start: "Commencer",
    again: "Encore",
    leave: "Quitter l’entraînement",
    status: (hit, hits) => `Essai ${hit} sur ${hits}`,
    flipsItself: "Ici, les cartes se retournent toutes seules.",
    noHit: "Raté !",
    done: "Terminé",
    counts: (most) => `La séance compte avec ${most} erreurs au plus, manqués et cris faux compris.`,
    notCounted: (most) => `Celle-ci ne compte pas : plus de ${most} erreurs, manqués et cris faux compris.`,
    median: "Médiane",
    best: "Record",
    missed: "Manqués",
    falseClaims: "Cris faux",
    progress: (drills, bestMs) => `Ta meilleure médiane en ${plural(drills, "séance")} : ${bestMs} ms.`,
  },

  rules: {
    steps: [
      "À ton tour, appuie sur ta pile cachée pour retourner une carte. Seule la carte du dessus de chaque pile visible compte.",
      "Quand une sorte de fruit fait exactement le nombre, appuie sur le nombre. Tout le monde peut, à tout moment.",
    ],
    lastOneIn: [
      "Le cri juste le plus rapide gagne toutes les cartes visibles. Un cri faux paie une carte à chaque autre joueur.",
      "Sans carte cachée, tu es hors jeu. Le dernier en jeu gagne.",
      "Si vous étiez au moins trois et n’êtes plus que deux, le prochain cri décide : juste, il gagne ; faux, il perd.",
    ],
    examples: "Si le nombre est 5",
    isHit: "Bon compte : cinq pommes",
    tooMany: "Raté : six pommes",
    mixed: "Raté : des fruits différents",
    houseTitle: "Règles maison",
    house: [
      "C’est ton temps de réaction qui décide, pas ta connexion. Un cri juste après celui du gagnant ne coûte rien.",
      "Qui gagne un cri retourne la carte suivante.",
    ],
    lastChance:
      "Après ta dernière carte, tu as un sursis de 3 secondes : gagne le cri ou reçois une carte pour rester en jeu.",
    keys: "Au clavier, Espace crie et F retourne.",
  },

  ranked: {
    title: "Numba classé",
    hint: "Duels, classement et entraînement",
    explanation:
      "Un contre un, 15 cartes chacun, à un rythme rapide. C’est ton temps de réaction qui décide, pas ta connexion.",
  },

  reading: { read: "Lire la table", key: "T annonce le nombre et toutes les cartes du dessus.", empty: "Aucune carte" },

  figures: {
    hits: "Cris gagnants",
    quickest: "Plus rapide",
    falseClaims: "Cris faux",
  },

  reasons: {
    "last-chance-open": "Attends la fin de la dernière chance.",
  },
};
