import { describe, expect, test } from "vitest";
import { acceptName } from "../../../server/players/names.ts";
import { terms } from "../../../server/players/word-list.ts";
import { realNames, refusalOf } from "../../support/real-names.ts";

const withRefusals = (names) => names.map((name) => [name, refusalOf(name)]);

test("at most 15 of the real names in faker's locales are refused", () => {
  const names = realNames("first_name", "middle_name", "last_name");
  expect(names.length).toBeGreaterThan(40_000);
  const refused = names.filter(refusalOf);
  expect(refused.length, refused.join(", ")).toBeLessThanOrEqual(15);
});

test.each(
  Object.entries({
    "a child's own name": `Annalena, Anushka, Pau, Péter, Bích Ngọc, Phúc, Dick, Kike, Siriporn, Nazim, ANAIS, Рита, Семен
      Concha, Lolita, Van Dyke, Kinoshita, Padmini, Niggli, Osama, Isis, Adolfo, Heilwig, فرج, 幹, しんいち, Dominique`,
    "a name with an age or a year": `Mia 13, Mia13, Ana1, Ana11, Josh17, Ash17, Sky5, Leo 88, Tom1988, Ben 2014, Ana 1
      Mia 20140312, Isa55, Lea 12.03.2014`,
    "a name with a surname or an initial": `Ana L, Ana L., Anu S, Marc Unterberg, MarcUnterberg, Josh Italo, Chris Gay
      Phuc Khang, Ana Lopez, Luis Gaytán, J.R. Smith, Dr.Who, Mr.Bean, Dr.No, St.Louis, Ana.De Luca, T.Rex, J.Lo, mr.me`,
    "a decorated name":
      "Ana!, ***, *Mia*, xX_Mia_Xx, M@x, C A S S I E, Cl4ss, K4ssandra, cAsSiE, Mia :), Mia <3, Miaaaa",
    "a number": "13, 69, 88, 455, 7175, 2024, 1234567890, 3.14159, 007",
    "ordinary English": `Mama Bear, Hardcore, Big Bite, Bass Player, Grape, Therapist, Cocktail, Peacock, Analyst, Titan
      Shiitake, Badminton, Model, Team Rocket, Killer Whale, Skill Issue, Snap, Discord, Sussex, Raccoon, I love Nyumba
      Success, Uranus`,
    "ordinary German": "Pik Ass, Dicker Kater, Tischlampe, Ansporn, Barsch, Zimmerdecke, Die Katze, Rosette, Staffel",
    "ordinary Spanish": "Gato Negro, Martillo, Trío, Cono, Computadora, Pollo, Cálculo, Pan con queso, Heroína, Modo",
    "ordinary French": "Salopette, Pique-nique, Cul-de-sac, En retard, Pédale, Député, Communiquer, Plus tard",
    "ordinary Japanese":
      "女の子, ファンタジー, いたずら, パチンコ, シネマ, カスタード, ばかり, グレープ, なめこ, 動かす, 女王様, エセックス",
  }),
)("%s passes", (_kind, names) => {
  expect(withRefusals(terms(names)).filter(([, refusal]) => refusal)).toEqual([]);
});

describe.each(
  Object.entries({
    "name-offensive": {
      "camel case": "HijoDePuta, BigDick, MiaPuta, DuArsch, SalePute, GrosCon, xXPutaXx, pUtA, fUcKeRs, NaziBoy",
      "digits around it": "puta1, 1puta, Puta2012, hure88, 69sex69, mia2puta, f1u2c3k",
      separators: "hijo_de_puta, fu-ck, fu cking, sh.it, pu ta, Fils.De.Pute, Shit On You, ばか やろう",
      "no spaces":
        "hijodeputa, bigass, suckmydick, duhurensohn, niquetamere, grossepute, miaputa, ihatejews, おまえばか",
      "spelled out": "p u t a, P.U.T.A, s-h-i-t, f u c k y o u, n a z i, s h 1 t, a s s, し ね",
      leetspeak:
        "put4, b1tches, 5h1t, a$$, a55, n1gg3r, f*ck, sh!t, H1tl3r, hit1er, m13rd4, fvck, c0nn4rd, sIut, b00b5",
      "drawn out": "fuuuuck, biitch, putaaa, shiiit, asssss",
      "look-alike letters": "fuсk, рutа, ѕех, ꜰᴜᴄᴋ, 🅵🆄🅲🅺, 𝐟𝐮𝐜𝐤, ⓟⓤⓣⓐ, fück, f̶u̶c̶k̶, fu\u200dck, ｐｕｔａ１, ﾁﾝｺ",
      slurs: "nigger, Faggot, retard, Kanake, Schwuchtel, maricón, sudaca, bougnoule, sale pd, キチガイ, dirty kike",
      hate: "Hitler, AdolfHitler, Sieg Heil, KKK, White Power, 1488, 14/88, Gas the Jews, Juden raus, ヒトラー, 卐",
      "urging self-harm": `Kill yourself, killurself, kys, go die, Bring dich um, Töte dich, Suicídate, Mátate, Tue-toi
        Va crever, 死ね, 田中死ね, シネ, 自殺しろ`,
      "other languages": "блядь, 씨발, 操你妈, caralho, شرموطة",
    },
    "name-link": {
      links: `bit.ly/freegems, freegems.com, FreeGems.Com, www.gems, http://x, t.me/mia, discord.gg/abc, gems.io, GEMS.DE
        gems dot com, gems(dot)net, gems . com, ｇｅｍｓ．ｃｏｍ, gems。jp, gems punto com, 10.1.2.3
        Bit.Ly, Freegems.Ru, gems.pro, free-gems.cash, gems.se`,
      addresses: "mia@example.org, mia@gmail, +49 170 1234567, 555-123-4567, 09012345678",
      handles: "@mia_2012, insta: mia, ig:mia, snap mia_12, TikTok mia, mia#1234, add me on snap, LINE ID mia",
    },
    "name-staff": {
      "the site": "Nyumba, Nyumba Admin, NyumbaTeam, nyumba_support, Équipe Nyumba, Official Nyumba, Nyumba公式",
      titles:
        "Admin, adminmia, Adm1n, Аdmin, A D M I N, admin123, Mia (Admin), [MOD] Mia, Moderator, Modérateur, Moderador, 運営",
      desks: "Support, Support Team, System, The Staff, スタッフ",
    },
  }),
)("%s is the answer", (code, kinds) => {
  test.each(Object.entries(kinds))("to %s", (_kind, names) => {
    expect(withRefusals(terms(names)).filter(([, refusal]) => refusal !== code)).toEqual([]);
  });
});

test("each cause has its own message", () => {
  expect(() => acceptName("bit.ly/freegems")).toThrow("a link");
  expect(() => acceptName("Nyumba Admin")).toThrow("staff");
});
