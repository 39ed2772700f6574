import type { en } from "../en/seating.ts";
import { whom } from "../grammar/ja.ts";

export const ja: typeof en = {
  left: (who) => `${whom(who)}がテーブルを出た。`,
  removed: (who) => `ホストが${whom(who)}をはずした。`,
  noAnswer: (who) => `${whom(who)}は今回お休み。`,
  awayTooLong: (who) => `${whom(who)}は時間内にもどれなかった。`,
  botWins: (who) => `${whom(who)}の代わりのボットの勝ち！`,
  stoppedForTime: "長くなりすぎたので、リードしていた人の勝ちです。",
  tags: { left: "たいしゅつ", resigned: "こうさん" },
  botNext: (who) => `次は${who.name}の席にボットが入るよ。`,
  botsNext: "次は、出た人の席にボットが入るよ。",
  rivalGone: (who) => `${who.name}はもうテーブルにいません。`,
  rematchIn: (seconds) => `あと${seconds}秒で次がはじまります。`,
  mustAnswer: "あそぶなら「もう一回」をおしてね。",
  nowWatching: "返事がまにあわなかったので、今回は見るだけだよ。",
  isAway: (who) => `${who.name}はるすです。`,
  standInSoon: "30秒たつと、ボットに代わってもらえるよ。",
  callStandIn: "ボットに代わってもらう",
  duelWaits: (seconds) => `あと${seconds}秒くらい待ちます。それをすぎると負けになります。`,
  duelOverdue: "時間切れかもしれません。つながったら結果がわかります。",
  removedTitle: "ホストにはずされました",
  removedHint: "まちがいなら、ホストにもどしてもらおう。",
  tryAgain: "もう一度入ってみる",
  letBack: (name) => `${name}をもどす`,
};
