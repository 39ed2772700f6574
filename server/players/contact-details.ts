/** Finds what would lead another player off the site: a link, an address, a phone number, an account elsewhere. */
import { withLatinTwins, withoutInvisibles } from "../../shared/look-alikes.ts";

const DOT = String.raw`(?: ?[.。·•] ?| ?[([]\.[)\]] ?|[ _([]+(?:dot|punto|punkt|point)[ _)\]]+)`;
/** Endings that are also words, initials or parts of names. "Dr.No" and "Ana.De Luca" are no addresses. */
const ENDINGS = [
  "ly|me|tv|co|cc|be|to|ai|de|fr|es|jp|uk|us|ru|cn|eu|ch|at|mx|ca|br|nl|it|pl|tk|ml|gl|ee|ws|su|se|dk|fi|cz|pt|au|nz|kr|ua|fm",
  "app|dev|info|biz|site|online|shop|store|club|link|live|fun|top|win|vip|gift|games?|chat|page|tech|lol|click|pro|cash|money|free|blog|space|website|download",
].join("|");
const TITLE = "(?:mr|mrs|ms|dr|st|sr|sra|its|just|[a-z])";
/** Sites whose names are no ordinary words, and then those whose names are. */
const SITES = "snapchat|instagram|insta|tik ?tok|whats ?app|onlyfans|telegram|discord|facebook|skype|wechat|インスタ";
const SHORT_SITES = "snap|sc|ig|yt|fb|tg|dc|kik|line|twitch|twitter|youtube|roblox|steam|ライン";

/** For a name in lower case. */
const PATTERNS = [
  String.raw`://|https?:|\bwww${DOT}\w`,
  String.raw`[\p{L}\d]${DOT}(?:com|net|org|gg|io|xyz|edu|gov)(?![a-z])|dotcom\b|ドットコム`,
  String.raw`[\p{L}\d]${DOT}[a-z]{2,} ?/|\w[ _([]+dot[ _)\]]+(?:${ENDINGS})\b`,
  String.raw`\b\d{1,3}(?:\.\d{1,3}){3}\b`,
  // Mail, and handles. An "@" inside a word is only an "a".
  String.raw`\w@[\w-]+\.[a-z]{2}|(?:@| at )(?:gmail|hotmail|outlook|yahoo|icloud|gmx|proton)`,
  String.raw`(?:^|[^\p{L}\d])@\w[\w.]{2}|\p{L}#\d{4}\b`,
  String.raw`(?<![a-z])(?:${SITES}|${SHORT_SITES})(?: ?id)? ?[:@=/] ?[\p{L}\d]`,
  String.raw`(?<![a-z])(?:${SITES})[ _.-]+(?!fan|star|queen|king)[\p{L}\d]|\b(?:${SHORT_SITES}) [a-z]+[_.\d]`,
  String.raw`\b(?:on|my|auf|mein|en|mi|sur|mon)[ _](?:${SITES}|snap|ig|kik|twitch|youtube)\b`,
  String.raw`\b(?:dm|add|text)[ _]?me\b|line ?id\b`,
  // Phone numbers, by how they start or are grouped. A date or a plain number is neither.
  String.raw`\+\d(?:[ .()-]*\d){7}|(?<![\d.,])0\d(?:[ ./-]?\d){8}|\d{3}\)?[ .-]\d{3,4}[ .-]\d{4}`,
  String.raw`\b(?:call|tel|phone)\D{0,5}\d(?:[ .-]?\d){6}`,
].map((pattern) => new RegExp(pattern, "u"));

const BARE_DOMAIN = new RegExp(String.raw`(?<=[\p{L}\d])(?<!\b${TITLE})[.。](?:${ENDINGS})(?!\.?\p{L})`, "iu");
/** A name goes on with a capital, where an address would not. These few endings begin no name. */
const CAPITALISED_AFTER_DOT = /\.(?!(?:Ly|Ru|Tv|Cc|Tk|Ml|Gl|Ws|Cn|Jp|Uk|Nl|Pl|Mx)\b)\p{Lu}\p{Ll}/gu;

export function leadsOffSite(name: string): boolean {
  const text = withLatinTwins(withoutInvisibles(name));
  if (PATTERNS.some((pattern) => pattern.test(text.toLowerCase()))) return true;
  return BARE_DOMAIN.test(text.replace(CAPITALISED_AFTER_DOT, " "));
}
