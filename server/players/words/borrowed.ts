import { createRequire } from "node:module";
import { withoutAccents } from "../spelling.ts";
import { type Terms, terms } from "../word-list.ts";

// The package is JSON without types. Its other lists hold too many words that are names elsewhere.
const lists: Record<string, string[]> = createRequire(import.meta.url)("naughty-words");
const LANGUAGES = ["ar", "de", "en", "es", "fr", "ja", "ko", "pt", "ru", "zh"];

/** The lists were made for searches for pictures. A child who types one of these means the everyday thing. */
const EVERYDAY = terms(`
  bareback, big black, domination, escort, girl on, hard core, hardcore, hooker, jelly donut, lolita, mr hands
  octopussy, playboy, santorum, shrimping, snatch, snowballing, taste my, tied up, tight white, twinkie, blue waffle, cumming
  fratze, lümmel, rosette, schiesser, vögeln, poppen, schabracke
  asesinato, concha, drogas, heroína, infierno, maciza, maldito, marica, martillo, pinche
  baiser, bander, bourré, bourrée, chatte, gerber, gueule, pédale, ramoner, tanche, tapette, trique
  amador, aranha, ariano, bumbum, cerveja, consolo, frango assado, inferno, torneira
  いたずら, エスコート, カント, しばり, スラット, スリット, ディック, ハードコア, ファンタジー, フィスト, フック, ぽっちゃり
  プレイボーイ, ラティーナ, ラバー, ローター, ロリータ, 嫌い, 殺人事件, 支配, 女の子, 女王様, 女子高生, 人種, 挿入, 噴出
  縛り, 誘惑, 両刀, 両性, 毛深い, 成人, 激情, 私服, 老二, 祖宗, 他奶奶, 유모, 노모, 호로, 애자, 망가, 미친, 고자
  бугор, мент, фига, хрен, хапать, какая разница`);

/** Shorter entries are somebody's name, or a word in another language: "Pau", "Mama", "con". */
function isLongEnough(entry: string): boolean {
  if (/[\p{sc=Han}\p{sc=Hangul}]/u.test(entry)) return entry.length >= 2;
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(entry)) return entry.length >= 3;
  return entry.length >= (/\p{sc=Latin}/u.test(entry) ? 6 : 4);
}

/** These scripts put no spaces between words. */
function isUnspaced(entry: string): boolean {
  return /^[\p{sc=Han}\p{sc=Hangul}]{3,}$/u.test(entry);
}

const entries = LANGUAGES.flatMap((language) => lists[language] ?? [])
  .map((entry) => entry.normalize("NFKC").toLowerCase())
  .filter((entry) => isLongEnough(entry) && !EVERYDAY.includes(entry))
  .map(withoutAccents);

/** The long tail, from the `naughty-words` package. */
export const BORROWED: Terms = { anywhere: entries.filter(isUnspaced), words: entries };
