import { localised } from "../../text/language.ts";

export const text = localised({
  en: {
    whom: "Who is it about?",
    report: "Report",
    reportHint: "This goes to the people who run this site. The player is not told.",
    reported: "Thank you. Your report has gone to the people who run this site.",
    sent: "sent",
    reasons: { name: "A rude or mean name", cheating: "Cheating", spoiling: "Spoiling the match" },
    block: "Block",
    blockHint: "You see a made-up name and none of their emotes, and “Play now” keeps you apart. They are not told.",
    blocked: (name: string) => `Blocked. You now see them as ${name}. You can undo this here or in the settings.`,
    unblock: "Unblock",
    blockedPlayers: "Blocked players",
  },
  ja: {
    whom: "だれについて？",
    report: "報告する",
    reportHint: "このサイトの運営者に届きます。相手には知らされません。",
    reported: "ありがとう。報告をこのサイトの運営者に送りました。",
    sent: "送信済み",
    reasons: { name: "ひどい名前", cheating: "ずるをしている", spoiling: "対戦のじゃまをしている" },
    block: "ブロックする",
    blockHint:
      "相手は別の名前で表示され、スタンプも見えなくなります。「すぐあそぶ」で同じテーブルになりません。相手には知らされません。",
    blocked: (name) => `ブロックしました。これからは「${name}」と表示されます。ここかせっていで解除できます。`,
    unblock: "解除する",
    blockedPlayers: "ブロックした人",
  },
  es: {
    whom: "¿De quién se trata?",
    report: "Denunciar",
    reportHint: "Llega a quienes llevan este sitio. La otra persona no se entera.",
    reported: "Gracias. Tu denuncia ha llegado a quienes llevan este sitio.",
    sent: "enviada",
    reasons: { name: "Un nombre grosero o cruel", cheating: "Hace trampas", spoiling: "Estropea la partida" },
    block: "Bloquear",
    blockHint: "Verás un nombre inventado y ninguno de sus gestos, y «Jugar ya» no os juntará. No se entera.",
    blocked: (name) => `Bloqueo hecho. Ahora aparece como ${name}. Puedes deshacerlo aquí o en los ajustes.`,
    unblock: "Desbloquear",
    blockedPlayers: "Personas bloqueadas",
  },
  fr: {
    whom: "De qui s’agit-il ?",
    report: "Signaler",
    reportHint: "Cela va aux responsables du site. L’autre personne n’en saura rien.",
    reported: "Merci. Ton signalement est parti chez les responsables du site.",
    sent: "envoyé",
    reasons: { name: "Un nom grossier ou méchant", cheating: "De la triche", spoiling: "Gâche la partie" },
    block: "Bloquer",
    blockHint:
      "Tu verras un nom inventé et aucune de ses émotes, et « Jouer » ne vous réunira plus. Cette personne n’en saura rien.",
    blocked: (name) =>
      `C’est bloqué. Son nom pour toi est maintenant ${name}. Tu peux annuler ici ou dans les réglages.`,
    unblock: "Débloquer",
    blockedPlayers: "Personnes bloquées",
  },
  de: {
    whom: "Um wen geht es?",
    report: "Melden",
    reportHint: "Das geht an die Leute, die diese Seite betreiben. Die Person erfährt nichts davon.",
    reported: "Danke. Deine Meldung ist bei den Leuten, die diese Seite betreiben.",
    sent: "gesendet",
    reasons: { name: "Ein gemeiner Name", cheating: "Schummeln", spoiling: "Verdirbt die Partie" },
    block: "Blockieren",
    blockHint:
      "Du siehst einen erfundenen Namen und keine Emotes, und „Jetzt spielen“ setzt euch nie zusammen. Die Person erfährt nichts davon.",
    blocked: (name) =>
      `Blockiert. Für dich heißt die Person jetzt ${name}. Du kannst das hier oder in den Einstellungen zurücknehmen.`,
    unblock: "Freigeben",
    blockedPlayers: "Blockierte Personen",
  },
});
