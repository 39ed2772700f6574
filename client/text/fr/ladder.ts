import type { en } from "../en/ladder.ts";
import { number } from "../grammar/fr.ts";

export const fr: typeof en = {
  title: "Échelle des chats",
  climb: "Grimper à l’échelle",
  backToQueue: "Retour à la recherche",
  upNext: "Ton prochain défi",
  cats: "Les dix chats",
  how: "Marque cinq points au Numba avant le chat, et gagne une étoile. Chaque étoile va un peu plus vite que la précédente. Essaie celle que tu veux : ton classement ne change pas.",
  drops: "Si ta connexion coupe quand le compte est bon, le chat prend le point.",
  rung: (cat, star) => `${cat}, étoile ${star}`,
  play: (cat, star) => `Défie ${cat} pour l’étoile ${star}`,
  won: "gagnée",
  reacts: (seconds) => `Crie en ${number(seconds)} s environ`,
  speeds: (slowest, fastest) => `De ${number(slowest)} à ${number(fastest)} s`,
  count: (stars, all) => `Étoiles : ${stars} sur ${all}`,
  highest: "Plus haute étoile",
  noStars: "Pas encore d’étoile.",
  starWon: (cat, star) => `L’étoile ${star} de ${cat} est à toi !`,
  starMissed: (points, cats) => `${points} à ${cats}. Pas d’étoile cette fois.`,
  next: "Échelon suivant",
  leap: "Saute plus haut",
  easier: "Plus facile",
  again: "Réessayer",
  leaveHint: "La course s’arrête et ne compte pas.",
};
