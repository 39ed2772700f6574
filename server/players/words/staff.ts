import { phrases, type Terms, terms } from "../word-list.ts";

const SITE = "nyumba, ニュンバ";
/** Words that claim an office only beside the site's name, or in brackets. */
const ROLES = `
  admin, mod, staff, team, support, help, official, system, server, security, owner, dev, developer, bot, hq, gm, ceo
  offiziell, hilfe, mitarbeiter, oficial, equipo, soporte, ayuda, officiel, equipe, assistance, aide
  公式, 運営, 管理, スタッフ, サポート, チーム, 開発`;

export const STAFF: Terms = {
  anywhere: [
    ...phrases(SITE, ROLES),
    ...phrases(SITE, "s, の", ROLES),
    ...phrases(ROLES, SITE),
    ...phrases(ROLES, "of, at, from, de, von", SITE),
    ...phrases("[", ROLES, "]"),
    ...phrases("【", ROLES, "】"),
    ...terms("admin, administrator, administrador, administrateur, administratrice, moderator, moderador, moderateur"),
    ...terms("(support), (official), (system), (gm), (dev), 管理者, 管理人, 運営, モデレーター, アドミン"),
  ],
  words: [
    ...terms(`
      mod, staff, sysop, webmaster, moderatrice, kundendienst, customer service, service client, soporte tecnico`),
    ...phrases("site, official, server, system, tech, customer", "support, owner, message, notice"),
    ...phrases("support, dev", "team"),
  ],
  alone: terms(`
    ${SITE}, support, official, system, owner, developer, game master, helpdesk, offiziell, soporte, oficial
    sistema, officiel, systeme, 公式, スタッフ, サポート, システム`),
  before: terms("the, real, head, site, game, team, super, official, i am, xx, equipo, equipe"),
  after: terms("team, bot, account, here, xx, チーム, アカウント"),
  innocent: terms("administ, badminton, padmin"),
};
