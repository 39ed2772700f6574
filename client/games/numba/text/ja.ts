import type { Card, Fruit } from "../../../../shared/games/numba/cards.ts";
import { whom } from "../../../text/grammar/ja.ts";
import type { en } from "./en.ts";
import { sumOf } from "./sum.ts";

const FRUIT_NAMES: Record<Fruit, string> = {
  apple: "りんご",
  banana: "バナナ",
  orange: "オレンジ",
  strawberry: "いちご",
};

function card({ fruit, count }: Card): string {
  return `${FRUIT_NAMES[fruit]}${count}こ`;
}

export const ja: typeof en = {
  line: "フルーツをたして、だれよりはやくコール！",
  presets: { children: "ゆっくり5点レース。ハンデは自動", quick: "はやい5点レース" },
  options: {
    number: { label: "ねらう数", defaultLabel: "ランダム" },
    cardsEach: { label: "1人の枚数", defaultLabel: "ぜんぶ" },
    hitsToWin: { label: "勝ちかた", defaultLabel: "さいごまでのこる" },
    evenUp: { label: "自動ハンデ", defaultLabel: "なし" },
    on: "あり",
  },
  shout: "NUMBA!",
  claim: (number) => `NUMBAとコール：数は${number}`,
  number: (number) => `数は${number}`,
  spaceKey: "スペース",
  flip: "めくる",
  flipLabel: (hand) => `カードをめくる、のこり${hand}枚`,
  hand: (count) => `手札 ${count}`,
  table: (count) => `場 ${count}`,
  out: "アウト",
  lastChanceTag: "ピンチ",
  youAreOut: "アウト。つづきを見てね！",
  card,
  topCard: (who, top) => `${whom(who)}のカード：${top ? card(top) : "なし"}`,

  flipped: (who, top) => `${whom(who)}は${card(top)}。`,
  hit: (cards, total) => `${sumOf(cards)}${card(total)}！`,
  collected: (who, cards) => `${whom(who)}が${cards}枚ゲット。`,
  paid: (who, cards) => (cards > 0 ? `お手つき！${whom(who)}が${cards}枚はらう。` : "お手つき！"),
  lastChance: (who) => `${whom(who)}、ラストチャンス！`,
  isOut: (who) => `${whom(who)}はアウト。`,
  finalTwo: "のこり2人：当てたら勝ち、お手つきは負け！",

  race: {
    to: (hits) => `${hits}点レース`,
    goal: (hits) => `先に${hits}点とった人の勝ち。`,
    score: (points, hits) => `${hits}点中${points}点`,
    scored: (who, points) => `${whom(who)}が1点ゲット、いま${points}点。`,
    docked: (who, points) => `お手つき！${whom(who)}は1点へって${points}点。`,
    reshuffled: (who) => `${whom(who)}のカードをまぜなおしたよ。`,
    steps: [
      "いちばんはやく当てた人が1点。カードはそれぞれの持ち主にもどります。お手つきは1点へり、マイナスにもなります。",
      "アウトはありません。めくるカードがなくなったら、おもて向きのカードをまぜて新しい山にします。",
    ],
  },

  drill: {
    title: "はやおし練習",
    hint: "ひとりで当たりを10回",
    explanation: "ひとりで当たりを10回。対戦と同じようにタイムをはかります。",
    open: "練習する",
    coach: "コーチ",
    how: "カードは自動でめくれるよ。当たりが出たら、すぐにコールしよう。",
    start: "練習をはじめる",
    again: "もう一回",
    leave: "練習をやめる",
    status: (hit, hits) => `当たり ${hit}/${hits}`,
    flipsItself: "練習では、カードは自動でめくれるよ。",
    noHit: "お手つき！",
    done: "練習おわり",
    counts: (most) => `見のがしとお手つきが合わせて${most}回までなら、記録になるよ。`,
    notCounted: (most) => `見のがしとお手つきが${most}回をこえたので、記録にならないよ。`,
    median: "中央値",
    best: "ベスト",
    missed: "見のがし",
    falseClaims: "お手つき",
    progress: (drills, bestMs) => `${drills}回の練習で、中央値のベストは${bestMs} ms。`,
  },

  rules: {
    steps: [
      "自分の番に、うら向きの山をおして1枚めくります。数えるのは、おもて向きの山のいちばん上だけ。",
      "同じフルーツの合計がぴったりその数になったら、数をおします。だれでも、いつでもOK。",
    ],
    lastOneIn: [
      "いちばんはやく当てた人が、おもて向きのカードをぜんぶもらいます。お手つきは、みんなに1枚ずつはらいます。",
      "うら向きのカードがなくなったらアウト。さいごまでのこった人の勝ち。",
      "3人以上ではじめて2人になったら、つぎのコールで決着。当てたら勝ち、お手つきは負け。",
    ],
    examples: "数が5のとき",
    isHit: "当たり：りんご5こ",
    tooMany: "はずれ：りんご6こ",
    mixed: "はずれ：ちがうフルーツ",
    houseTitle: "ここでのルール",
    house: [
      "勝負は回線ではなく、反応のはやさで決まります。少しおくれただけならペナルティはありません。",
      "当てた人がつぎにめくります。",
    ],
    lastChance: "さいごの1枚のあと、3秒のラストチャンス。当てるか、カードをもらえばセーフです。",
    keys: "キーボードでは、スペースでコール、Fでめくります。",
  },

  ranked: {
    title: "Numbaランク戦",
    hint: "対戦、ランキング、はやおし練習",
    explanation: "1対1、15枚ずつのスピード勝負。回線ではなく、反応のはやさで決まります。",
  },

  reading: {
    read: "テーブルを読み上げる",
    key: "Tキーで数字と一番上のカードをすべて読み上げます。",
    empty: "カードなし",
  },

  figures: {
    hits: "取った回数",
    quickest: "最速",
    falseClaims: "お手つき",
  },

  reasons: {
    "last-chance-open": "ラストチャンスがおわるまで待ってね。",
  },
};
