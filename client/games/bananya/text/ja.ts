import type { Card } from "../../../../shared/games/bananya/cards.ts";
import { listOf, whom } from "../../../text/grammar/ja.ts";
import type { CardWords, en } from "./en.ts";

const cards: Record<Card, CardWords> = {
  bananya: { name: "ばなにゃ", gist: "効果なし", fullName: "ばなにゃ", power: "効果はありません。" },
  baby: { name: "ベビー", gist: "もう1枚 すてる", fullName: "ベビーばなにゃ", power: "もう1枚すてます。" },
  bananyako: {
    name: "ばなにゃ子",
    gist: "手札を 左へ",
    fullName: "ばなにゃ子",
    power: "全員、手札をぜんぶ左の人にわたします。",
  },
  bunch: { name: "ふさ", gist: "全員 1枚引く", fullName: "ふさばなにゃ", power: "全員、1枚引きます。" },
  calico: {
    name: "みけ",
    gist: "すて札を とる",
    fullName: "みけばなにゃ",
    power: "トイレからすきなカードを1枚とります。",
  },
  daddy: { name: "おやじ", gist: "もう1枚 引く", fullName: "おやじばなにゃ", power: "もう1枚引きます。" },
  "long-haired": { name: "毛長", gist: "1回休み", fullName: "毛長ばなにゃ", power: "1人えらんで、1回休みにします。" },
  mackerel: { name: "サバトラ", gist: "もう1回", fullName: "サバトラばなにゃ", power: "もう1回、自分の番です。" },
  pirate: {
    name: "海ぞく",
    gist: "種類を もらう",
    fullName: "海ぞくばなにゃ",
    power: "種類を1つ言い、持っている人から1枚ずつもらいます。",
  },
  tabby: {
    name: "トラ",
    gist: "1枚 うばう",
    fullName: "トラばなにゃ",
    power: "ほかの人の手札から、見ないで1枚とります。",
  },
  mouse: { name: "ネズミ", gist: "1枚を 右へ", fullName: "ネズミ", power: "全員、ランダムな1枚を右の人にわたします。" },
};

function named(card: Card | undefined): string {
  return card ? cards[card].name : "カード";
}

function held(card: Card, count: number): string {
  return `${named(card)}（手札に${count}枚）`;
}

export const ja: typeof en = {
  line: "10種類のネコをあつめて、まっさきにコール！",
  cards,
  shout: "ニャー!",
  claim: "ニャーとコール",
  spaceKey: "スペース",

  sources: { pile: "山札", litter: "トイレ" },
  counted: (name, count) => `${name} · ${count}`,
  pile: (count) => `山札：${count}枚`,
  litter: (count, top) => (top ? `トイレ：いちばん上は${named(top)}、${count}枚` : "トイレ：からっぽ"),

  cardCount: (count) => `${count}枚`,
  skipped: "休み",
  hand: "あなたの手札",
  openHand: (who, stacks) =>
    `${whom(who)}の手札：${listOf(stacks.map(({ card, count }) => `${named(card)}${count}枚`)) || "なし"}`,
  stack: (card, count) => `${held(card, count)}。${cards[card].power}`,
  lockedStack: (card, count) => `${held(card, count)}、この番はすてられません。${cards[card].power}`,
  discardStack: (card, count, effect) => `${held(card, count)}をすてる。${effect}`,
  times: (count) => `×${count}`,
  reading: (card) => `${named(card)}：${cards[card].power}`,

  tracker: {
    score: (count, total) => `${count}/${total}`,
    types: "種類",
    hidden: "?",
    covered: "持っている種類はひみつです",
    label: (count, total, missing) =>
      `${total}種類のうち${count}種類${missing.length > 0 ? `。たりないのは${listOf(missing.map(named))}` : ""}`,
  },

  preview: {
    discard: "すてる",
    discardLabel: (card) => `この${named(card)}をすてる`,
    keep: "やめる",
    noPower: "追加ですてるカードに効果はありません。",
  },

  prompts: {
    draw: "1枚引こう",
    discard: "1枚すてよう",
    baby: "もう1枚すてよう",
    calico: "1枚とろう",
    pirate: "種類をえらぼう",
    "long-haired": "休む人をえらぼう",
    tabby: "1枚うばおう",
  },

  picker: {
    titles: {
      baby: "もう1枚、どれをすてる？",
      calico: "トイレからどれをとる？",
      pirate: "どの種類をもらう？",
      "long-haired": "だれを1回休みにする？",
      tabby: "だれからうばう？",
    },
    baby: (card, count) => `${held(card, count)}もすてる`,
    calico: (card, count) => `${held(card, count)}をとる`,
    pirate: (card, count) => `${held(card, count)}をもらう`,
    "long-haired": (name, count, isSkipped) => `${name}を休みにする、手札${count}枚${isSkipped ? "、すでに休み" : ""}`,
    tabby: (name, count) => `${name}からうばう、手札${count}枚`,
    missing: "新",
  },

  whyNot: {
    drawFirst: "先に1枚引いてね。",
    discardNow: "もう引いたよ。1枚すててね。",
    chooseFirst: "先にえらんでね。",
    locked: "トイレからとった種類だよ。ほかをすててね。",
    empty: { pile: "山札はからっぽ。トイレから引いてね。", litter: "トイレはからっぽ。山札から引いてね。" },
  },

  drew: (who, card) => `${whom(who)}が${named(card)}を引いた。`,
  tookFromLitter: (who, card) => `${whom(who)}がトイレから${named(card)}をとった。`,
  discarded: (who, card) => `${whom(who)}が${named(card)}をすてた。`,
  discardedExtra: (who, card) => `${whom(who)}が${named(card)}もすてた。`,
  drewExtra: (who, power, card) => `${named(power)}！${whom(who)}が${named(card)}を引いた。`,
  handsPassed: "ばなにゃ子！みんなの手札が左へ。",
  skipSet: (who, target) => `${whom(who)}が${whom(target)}を1回休みにした。`,
  turnLost: (who) => `${whom(who)}は1回休み。`,
  anotherTurn: (who) => `もう1回、${whom(who)}の番。`,
  plundered: (who, card, givers) =>
    givers.length > 0
      ? `海ぞく！${whom(who)}が${listOf(givers.map(whom))}から${named(card)}をとった。`
      : `${whom(who)}は${named(card)}をねらったが、だれも持っていない。`,
  picked: (who, card, victim) => `トラ！${whom(who)}が${whom(victim)}から${named(card)}をうばった。`,
  cardsPassed: (given, got) =>
    given || got
      ? `ネズミ！${given ? `${named(given)}をわたした。` : ""}${got ? `${named(got)}をもらった。` : ""}`
      : "ネズミ！みんな1枚を右へ。",
  reshuffled: "トイレをまぜて、新しい山札にした。",
  stepSkipped: (who, step) =>
    `${whom(who)}は${step === "draw" ? "引ける" : step === "discard" ? "すてられる" : "えらべる"}ものがない。`,
  falseNya: (who, lost) =>
    lost.length > 0 ? `お手つき！${whom(who)}は${listOf(lost.map(named))}をなくした。` : `${whom(who)}のお手つき！`,
  won: (who) => `ニャー！${whom(who)}が10種類そろえた。`,

  rules: {
    steps: [
      "10種類のネコを1枚ずつあつめます。ネズミは数えません。",
      "自分の番に、山札かトイレ（すて札）のいちばん上を引きます。そのあと1枚すてると、その効果がすぐに起こります。",
      "10種類そろったら、ニャーをおして勝ち。だれでも、いつでもおせます。おさないと勝てません。",
      "お手つきをすると、手札をランダムに2枚なくします。",
    ],
    powersTitle: "カードの効果",
    houseTitle: "ここでのルール",
    house: [
      "トイレからとった種類は、その番にはすてられません。",
      "みけは自分をとりもどせません。海ぞくがもらえるのは1人1枚で、ネズミはえらべません。",
      "休みは重なりません。休みの人もコールできます。",
      "山札がなくなったら、トイレをまぜて山札にします。いちばん上の1枚はのこします。",
      "えらべるものがないときは、とばします。",
      "コールの勝負は回線ではなく、反応のはやさで決まります。",
    ],
    keys: "キーボードでは、スペースでコール、Dで山札、Lでトイレから引きます。あとはTabとEnterで。",
  },

  figures: {
    types: "そろえた種類",
    powers: "使った効果",
    falseClaims: "お手つき",
  },

  reasons: {
    "pile-empty": "山札がないよ。トイレから引いてね。",
    "litter-empty": "トイレにカードがないよ。山札から引いてね。",
    "type-locked": "いまとった種類だよ。ほかをすててね。",
  },
};
