import type { en } from "../en/handicaps.ts";
import { whom } from "../grammar/ja.ts";

export const ja: typeof en = {
  title: "ハンデ",
  hint: "はやい人に待ち時間をつけられます。コールのたびにタイムにたされます。",
  evensUp: "「自動ハンデ」がオンなので、当たりのたびにハンデもかわります。",
  none: "なし",
  delay: (ms) => `ハンデ ${ms} ms`,
  changed: (who, ms) => `${whom(who)}のハンデは${ms} msになったよ。`,
  waiting: (ms) => `コールは${ms} msあとにとどくよ。`,
  rule: "名前のそばの「+800」などはハンデで、コールのたびにタイムにたされます。「自動ハンデ」では、当てた人がほかの人より400 ms多く待つようになります。",
  onlyBots: "のこりはボットだけ。",
  skip: "結果までとばす",
};
