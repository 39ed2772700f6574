/**
 * The one reader of the site's links, for the server's pages, the client's router, the home page's box, joins and
 * `nyumba verify`. A chat app leaves anything on the end of a link: punctuation, tracking, the next word. So each
 * page's id is read by its own shape, and whatever follows is ignored.
 */
import { CODE_ALPHABET, CODE_LENGTH, isCode } from "./codes.ts";
import { HIT_KINDS, type HitKind } from "./games/numba/hit-kinds.ts";

const firstWord = (text: string): string => /[\p{L}\p{N}]+/u.exec(text)?.[0] ?? "";

function hexId(text: string): string {
  const word = firstWord(text);
  return /^[\da-f]{32}/i.exec(word)?.[0].toLowerCase() ?? word;
}

function leadingCode(text: string): string {
  const code = text
    .replace(/[?&#].*/s, "")
    .replace(/[^a-z\d]/gi, "")
    .slice(0, CODE_LENGTH);
  return (isCode(code.toUpperCase()) ? code : firstWord(text)).toUpperCase();
}

function codeOfScreen(text: string): string {
  const code = /^([^/?#\s]+)\/screen/i.exec(text)?.[1];
  return code ? leadingCode(code) : "";
}

const noId = (): string => "";

/** Each page but the home page, with how to read its id from the text after its fixed start. The first to fit wins. */
const ID_READERS = {
  "/t/:code/screen": codeOfScreen,
  "/t/:code": leadingCode,
  "/tournament/:code/screen": codeOfScreen,
  "/tournament/:code": leadingCode,
  "/tournament": noId,
  "/m/:id": hexId,
  "/p/:id": hexId,
  "/ladder": noId,
  "/ranked": noId,
  "/drill": noId,
  "/daily": noId,
  "/privacy": noId,
  /** Still has any letters that were glued on. The page knows which games there are. */
  "/learn/:game": (text: string): string => /[a-z][a-z-]*/.exec(text.toLowerCase())?.[0] ?? "",
};

export type Route = "/" | keyof typeof ID_READERS;

export interface Link {
  readonly route: Route;
  readonly id: string;
  /** A table's or a tournament's link that asks only to watch. */
  readonly watch?: boolean;
  /** A replay's link that opens it paused, after so many actions. */
  readonly at?: number | undefined;
  /** A replay's link that opens its review. */
  readonly review?: boolean;
  /** The drill's link for one kind of hit. */
  readonly kind?: HitKind | undefined;
  /** The guest's token, in a private link. */
  readonly token?: string;
}

/** After the slash comes nothing that could start the name of a file or of another route. */
const HOME = /^\/(?![./]*[\w-])/;
const GUEST_TOKEN = /#guest=([\da-f]{1,64})/i;
const SCHEME_AND_HOST = /https?:\/\/[^/\s]+/gi;
const CODE_AMONG_WORDS = new RegExp(`\\b[${CODE_ALPHABET}]{${CODE_LENGTH}}\\b`);

/** Unlike `decodeURIComponent`, a query's decoder takes a broken escape in its stride. */
function plain(text: string): string {
  const decoded = new URLSearchParams(`text=${text.replace(/[&+]/g, encodeURIComponent)}`).get("text") ?? "";
  return decoded.normalize("NFKC").replace(/\p{Cf}/gu, "");
}

function queryIn(route: Route, text: string): Omit<Link, "route" | "id"> {
  const query = text.toLowerCase();
  if (route === "/drill") return { kind: HIT_KINDS.find((kind) => new RegExp(`[?&]kind=${kind}`).test(query)) };
  if (route !== "/m/:id") return { watch: /[?&]watch/.test(query) };
  const at = /[?&]at=(\d+)/.exec(query)?.[1];
  return { at: at ? Number(at) : undefined, review: /[?&]review/.test(query) };
}

function pageAtStartOf(text: string): Link | undefined {
  for (const [route, readId] of Object.entries(ID_READERS)) {
    const fixed = route.replace(/:.*/, "");
    if (text.slice(0, fixed.length).toLowerCase() !== fixed) continue;
    const id = readId(text.slice(fixed.length));
    if (id || fixed === route) return { route: route as Route, id, ...queryIn(route as Route, text) };
  }
  return undefined;
}

function privateLinkIn(text: string): Link | undefined {
  const token = GUEST_TOKEN.exec(text)?.[1]?.toLowerCase();
  return token ? { route: "/", id: "", token } : undefined;
}

/** Reads an address from the first slash after the base. Undefined if it is no page's. */
export function readAddress(address: string): Link | undefined {
  const text = plain(address);
  return pageAtStartOf(text) ?? (HOME.test(text) ? (privateLinkIn(text) ?? { route: "/", id: "" }) : undefined);
}

/** Finds a link anywhere in pasted text. */
export function findLink(pasted: string, basePath = ""): Link | undefined {
  // A host's name can start as a route does, and so can a base: //ranked.example/daily/t/KQ7PZ3.
  const base = new RegExp(`${basePath.replaceAll(".", "\\.")}(?![\\w-])`, "i");
  const text = plain(pasted).replace(SCHEME_AND_HOST, " ").replace(base, "");
  for (const { index } of text.matchAll(/\//g)) {
    const link = pageAtStartOf(text.slice(index));
    if (link) return link;
  }
  return privateLinkIn(text);
}

/** The address as the site writes it. The token is in the fragment, which browsers send to no server. */
export function formatLink({ route, id, watch, at, review, kind, token }: Link): string {
  // The word after the number keeps apart any digits that are glued on.
  const query = [watch && "watch", at !== undefined && `at=${at}&paused`, review && "review", kind && `kind=${kind}`]
    .filter(Boolean)
    .join("&");
  return `${route.replace(/:\w+/, encodeURIComponent(id))}${query && `?${query}`}${token ? `#guest=${token}` : ""}`;
}

/** Reads a code as people type or paste it: any case or width, with spaces or dashes, among words, or in its link. */
export function readCode(typed: string, basePath = ""): string {
  if (isCode(typed)) return typed;
  const link = findLink(typed, basePath);
  if (link?.route.includes(":code")) return link.id;
  const text = plain(typed).toUpperCase();
  return CODE_AMONG_WORDS.exec(text)?.[0] ?? text.replace(/[\s\p{P}\p{S}\p{M}\p{Lm}]/gu, "");
}

/** Where to download the record that pasted text links to, by its replay's address or by its own. */
export function findRecordUrl(pasted: string): string | undefined {
  const url = /https?:\/\/\S+/i.exec(pasted)?.[0];
  const splitBefore = (id: string): string[] | null =>
    new RegExp(`^(.+?[^/])/(?:m|api/matches)/(${id})`, "i").exec(url ?? "");
  // A whole id first, since the site's base may have an /m/ of its own.
  const [, site, rest] = splitBefore("[\\da-f]{32}") ?? splitBefore(".+") ?? [];
  return site && rest ? `${site}/api/matches/${hexId(plain(rest))}` : url;
}
