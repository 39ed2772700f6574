import type { en } from "../en/ladder.ts";
import { number } from "../grammar/ja.ts";

export const ja: typeof en = {
  title: "ねこのはしご",
  climb: "はしごをのぼる",
  backToQueue: "相手さがしにもどる",
  upNext: "つぎの相手",
  cats: "10ぴきのねこ",
  how: "Numbaでねこより先に5点とると、星がもらえるよ。星がすすむごとに、ねこは少しずつ速くなる。どこからでも挑戦できて、レートは変わらないよ。",
  drops: "数がそろっているときに接続が切れると、その1点はねこのものになるよ。",
  rung: (cat, star) => `${cat}・星${star}`,
  play: (cat, star) => `${cat}の星${star}に挑戦`,
  won: "ゲットずみ",
  reacts: (seconds) => `約${number(seconds)}秒でさけぶよ`,
  speeds: (slowest, fastest) => `${number(slowest)}〜${number(fastest)}秒`,
  count: (stars, all) => `星 ${all}個中${stars}個`,
  highest: "いちばん上の星",
  noStars: "まだ星はありません。",
  starWon: (cat, star) => `${cat}の星${star}をゲット！`,
  starMissed: (points, cats) => `${points}対${cats}。今回は星なし。`,
  next: "つぎの段へ",
  leap: "いっきに上へ",
  easier: "やさしい相手にする",
  again: "もう一回",
  leaveHint: "レースは終わり、記録には残りません。",
};
