import type { en } from "../en/evening.ts";

export const ja: typeof en = {
  score: "この試合の順位と、このテーブルでの勝ち数",
  place: (place) => `${place}位`,
  sitsOut: "お休み",
  playsNext: "次から参加",
  waitsForSeat: "席待ち",
  sitOut: "1回お休み",
  dealMeIn: "やっぱりあそぶ",
  addSeat: "席をふやす",
  playNext: "次の試合に入る",
  startNow: "すぐはじめる",
  nextGame: "次のゲーム",
  changeTable: "メンバーとオプション",
  changingGame: "次のゲームへ…",
  watchingUntilNext: "いまは見学中。席があれば、次の試合から入れるよ。",
  wayToPlay: "あそびかた",
  moreOptions: "ほかのオプション",
  presets: {
    children: { name: "小さい子と", hint: "ゆっくり、時間制限なし、やさしいボット" },
    quick: { name: "クイック", hint: "はやいペース" },
    classic: { name: "クラシック", hint: "もとのルール" },
  },
};
