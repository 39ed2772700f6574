import * as de from "./grammar/de.ts";
import * as en from "./grammar/en.ts";
import * as es from "./grammar/es.ts";
import * as fr from "./grammar/fr.ts";
import * as ja from "./grammar/ja.ts";
import { localised } from "./language.ts";

/** What the home page and a table say of tournaments. Their own pages' words load with those pages. */
export const tournaments = localised({
  en: {
    title: "Tournaments",
    hold: "Hold a tournament",
    pitch: "A class or a club has a winner in half an hour, from one code.",
    back: "Back to your tournament",
    ofGame: (game: string) => `${game} tournament`,
    players: (count: number) => en.plural(count, "player"),
    points: (count: number) => en.plural(count, "point"),
    sittingDown: "Your table is ready. Waiting for everyone to sit down…",
    waitsFor: (seconds: number) => `The match waits ${seconds} s more.`,
    resignHint: "You come last in this match.",
    leaveHint: "You come last in this match, and then you rest.",
  },
  ja: {
    title: "大会",
    hold: "大会をひらく",
    pitch: "コードひとつで、クラスやクラブの優勝が30分できまります。",
    back: "大会にもどる",
    ofGame: (game) => `${game}大会`,
    players: (count) => `${ja.number(count)}人`,
    points: (count) => `${ja.number(count)}点`,
    sittingDown: "テーブルがきまりました。みんなが席につくのをまっています…",
    waitsFor: (seconds) => `あと${seconds}秒待ちます。`,
    resignHint: "この試合は最下位になります。",
    leaveHint: "この試合は最下位になり、そのあと休けいします。",
  },
  es: {
    title: "Torneos",
    hold: "Organizar un torneo",
    pitch: "Una clase o un club tiene ganador en media hora, con un solo código.",
    back: "Volver a tu torneo",
    ofGame: (game) => `Torneo de ${game}`,
    players: (count) => es.plural(count, "jugador", "jugadores"),
    points: (count) => es.plural(count, "punto"),
    sittingDown: "Tu mesa está lista. Esperando a que se sienten todos…",
    waitsFor: (seconds) => `La partida espera ${seconds} s más.`,
    resignHint: "Quedas en último lugar en esta partida.",
    leaveHint: "Quedas en último lugar en esta partida, y luego descansas.",
  },
  fr: {
    title: "Tournois",
    hold: "Organiser un tournoi",
    pitch: "Une classe ou un club a son gagnant en une demi-heure, avec un seul code.",
    back: "Revenir à ton tournoi",
    ofGame: (game) => `Tournoi de ${game}`,
    players: (count) => fr.plural(count, "joueur"),
    points: (count) => fr.plural(count, "point"),
    sittingDown: "Ta table est prête. On attend que tout le monde s’assoie…",
    waitsFor: (seconds) => `La partie attend encore ${seconds} s.`,
    resignHint: "Tu finis cette partie à la dernière place.",
    leaveHint: "Tu finis cette partie à la dernière place, puis tu es en pause.",
  },
  de: {
    title: "Turniere",
    hold: "Turnier veranstalten",
    pitch: "Ein Code, eine halbe Stunde, und Klasse oder Verein haben einen Sieger.",
    back: "Zurück zu deinem Turnier",
    ofGame: (game) => `${game}-Turnier`,
    players: (count) => de.plural(count, "Spieler", "Spieler"),
    points: (count) => de.plural(count, "Punkt", "Punkte"),
    sittingDown: "Dein Tisch ist bereit. Warten, bis alle sitzen…",
    waitsFor: (seconds) => `Die Partie wartet noch ${seconds} s.`,
    resignHint: "Du landest in dieser Partie auf dem letzten Platz.",
    leaveHint: "Du landest in dieser Partie auf dem letzten Platz und hast dann Pause.",
  },
});
