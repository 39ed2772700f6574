import type { Face, Fruit } from "../../../../shared/games/fruit-ninja/cards.ts";
import { listOf, percent, whom } from "../../../text/grammar/ja.ts";
import type { en, Odds } from "./en.ts";

const FRUIT_NAMES: Record<Fruit, string> = {
  apple: "りんご",
  coconut: "ココナッツ",
  lemon: "レモン",
  orange: "オレンジ",
  pineapple: "パイナップル",
  strawberry: "いちご",
  watermelon: "スイカ",
};

const bananas = { steal: "よこどり", ignore: "ガード", again: "もう1回" };
const backs = { green: "みどり", yellow: "きいろ", red: "あか", unknown: "ひみつ" };

function card({ kind, count }: Face): string {
  if (kind === "bomb") return "ばくだん";
  return kind === "steal" || kind === "ignore" || kind === "again" ? bananas[kind] : `${FRUIT_NAMES[kind]}${count}こ`;
}

function haul(fruit: number, powers: number): string {
  return (
    listOf([...(fruit > 0 ? [`フルーツ${fruit}こ`] : []), ...(powers > 0 ? [`バナナ${powers}本`] : [])]) ||
    "フルーツ0こ"
  );
}

function chance({ bombs, cards }: Odds): string {
  return `${cards}枚中${bombs}`;
}

export const ja: typeof en = {
  line: "山を切ってフルーツをゲット。ばくだんの前にストップ！",
  bananas,
  backs,
  noBananas: "バナナなし",
  bombCard: "ばくだん",
  card,

  kinds: (count, goal) => `${count}/${goal}種類`,
  fruit: (count, goal) => `${count}/${goal}こ`,
  stash: (who, kinds, fruit, faces) =>
    `${whom(who)}のかご、${kinds}、${fruit}：${listOf(faces.map(card)) || "からっぽ"}`,
  bounty: "えもの",
  bountyTotal: (fruit) => `${fruit}こ`,
  bountyLabel: (faces) => `えもの：${listOf(faces.map(card)) || "なし"}`,
  inHand: (count) => `手に${count}枚`,
  deck: (held, behind) => `山：手に${held}枚、のこりは${behind}枚`,

  depth: "持ち上げる枚数",
  depthValue: (depth, held) => `${held}枚中${depth}枚`,
  cut: "切る",
  cutAt: (depth) => `${depth}枚で切る`,
  stop: "ストップ",
  stopLabel: "ストップして、えものをしまう",
  steal: "うばう",
  stealLabel: "フルーツカードをうばう",

  half: {
    title: (back, fruit) => `${backs[back]}：${fruit}こ`,
    risk: (odds) => `ばくだん ${chance(odds)}`,
    label: (title, risk) => `${title}。${risk}`,
    take: (label) => `とる：${label}`,
  },

  bomb: {
    title: "ばくだんをどうする？",
    names: { ...bananas, none: "ばくはつさせる" },
    effects: { ignore: "えものを守る", again: "えものなしで再開", none: "えものをなくす" },
    label: (name, effect) => `${name}：${effect}`,
  },

  stealing: {
    newKind: "新しい種類",
    wins: "勝てる！",
    label: (face, victim, note) => `${whom(victim)}から${card(face)}をうばう${note ? `。${note}` : ""}`,
  },

  odds: {
    button: "確率",
    title: "うらの色ごとの確率",
    columns: { back: "うら", fruit: "フルーツ", bomb: "ばくだん", banana: "バナナ" },
    chance,
    percent: ({ bombs, cards }) => percent(bombs / cards),
    span: (least, most) => `${least}〜${most}`,
    anyBanana: "どれか",
    note: "山がぜんぶあるときの確率です。フルーツがへるほど、ばくだんが出やすくなります。",
  },

  prompts: {
    cut: "スワイプで山を切ろう",
    stealOrCut: "うばう？切る？",
    cutOrStop: "まだ切る？ストップ？",
    stopToWin: "ストップで勝ち！",
    take: "どちらか1枚とろう",
    bomb: "ばくだん！バナナを使う？",
  },

  hints: {
    swipe: "カードのふちを上か下にスワイプしてね。",
    onlyHand: "切れるのは、手にあるカードだけだよ。",
    takeFirst: "先にどちらか1枚とってね。",
    bombFirst: "先にばくだんをどうするか決めてね。",
    cutFirst: "ストップの前に、切って1枚とってね。",
    noBanana: (name) => `かごに「${name}」がないよ。`,
  },

  events: {
    cut: (who, depth, back) => `${whom(who)}が${depth}枚で切った。うらは${backs[back]}。`,
    took: (who, face) => `${whom(who)}が${card(face)}をとった。`,
    tookUnseen: (who, face) => `${whom(who)}が見ないで${card(face)}をとった。`,
    firstCardBomb: "1枚目のばくだんはセーフ。",
    bombUnder: "ばくだんは山の下へ。",
    letOff: (who) => `${whom(who)}はバナナを使わなかった。`,
    exploded: (who, fruit, powers) => `ドカン！${whom(who)}は${haul(fruit, powers)}をなくした。`,
    shuffled: "山をまぜた。",
    saved: (who, fruit, powers) => `${whom(who)}が${haul(fruit, powers)}をしまった。`,
    forced: (saved) => `もう切れない。${saved}`,
    bananaUsed: (who, banana) => `${whom(who)}の「${bananas[banana]}」！`,
    stole: (who, face, victim) => `${whom(who)}が${whom(victim)}から${card(face)}をうばった！`,
    won: (who, by, fruit) => `${by === "kinds" ? "7種類そろえて" : `${fruit}こあつめて`}${whom(who)}の勝ち！`,
  },

  rules: {
    goal: "フルーツを7種類ぜんぶか、合計25こ、先にかごにしまった人の勝ち。",
    cut: "切る：山をスワイプするか、スライダーを合わせて「切る」をおします。左がわのカードが手にのこります。",
    take: "うらが見えているカードか、手のいちばん下の見えないカードをとります。それがえものになります。",
    stop: "手にのこったカードをまた切るか、ストップします。ストップすると、えものをかごにしまえます。",
    bomb: "ばくだんをとると番はおわり、えものは山にもどります。その番の1枚目ならセーフです。",
    bananasTitle: "パワーバナナ",
    bananasNote: "かごにしまったあと、1回だけ使えます。",
    bananas: {
      steal: "さいしょに切る前に、ほかの人のかごからフルーツカードを1枚もらいます。",
      ignore: "ばくだんをとっても、えものを持ったままつづけられます。",
      again: "ばくだんでえものはなくしますが、もう1回自分の番になります。",
    },
    houseTitle: "ここでのルール",
    house: [
      "山はこの103枚です。さいしょの人は、ランダムかホストが決めます。",
      "1枚とったらストップできます。手のカードが2枚より少なくなったら、かならずストップです。",
      "山をまぜるのは、ばくはつしたときだけ。セーフのばくだんは山の下へ行き、とった1枚に数えます。",
      "えものの中のパワーバナナも、いっしょになくなります。",
    ],
    keys: "キーボードでは、矢印キーでスライダー、Cで切る、Sでストップです。",
  },

  figures: {
    fruit: "フルーツ",
    best: "1回の最高",
    bombs: "ばくだん",
  },

  reasons: {
    "nothing-taken": "先に切って1枚とってね。",
    "bad-depth": "1枚以上持ち上げて、1枚以上のこしてね。",
    "no-such-banana": "そのパワーバナナはかごにないよ。",
    "too-late-to-steal": "うばえるのは、さいしょに切る前だけだよ。",
    "cannot-steal-that": "ほかの人のかごのフルーツをえらんでね。",
  },
};
