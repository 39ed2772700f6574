import { readFile } from "node:fs/promises";
import { isLeaversWin, takerAt } from "../../../shared/ending.ts";
import { findRecordUrl } from "../../../shared/links.ts";
import { at } from "../../../shared/lists.ts";
import { RecordError } from "../../../shared/record.ts";
import { verifyMatch } from "../../../shared/verify.ts";
import { OperatorError, reasonOf } from "../../platform/errors.ts";

const TIMEOUT_MS = 15_000;

/** Drops a byte order mark. Windows PowerShell saves with `>` as UTF-16. */
function decode(bytes: Buffer): string {
  const isLittleEndian = (bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0;
  const isBigEndian = (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0;
  const utf16 = isBigEndian ? "utf-16be" : "utf-16le";
  return new TextDecoder(isLittleEndian || isBigEndian ? utf16 : "utf-8").decode(bytes);
}

/** A record is a stranger's text, and a terminal obeys the control characters in it. */
function printable(text: string): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, escaped);
}

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status === 404) throw new Error("no finished match is at that address");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

async function read(source: string): Promise<string> {
  const url = findRecordUrl(source);
  try {
    return decode(await (url ? download(url) : readFile(source)));
  } catch (error) {
    throw new OperatorError(`Cannot read ${source}: ${reasonOf(error)}`);
  }
}

export async function verify([source, ...rest]: readonly string[]): Promise<string> {
  if (!source || rest.length > 0) throw new OperatorError("Name one match: nyumba verify <file or URL>");
  try {
    const { match } = verifyMatch(await read(source.trim()));
    const player = takerAt(match, match.winner, match.actions.length) ?? at(match.seats, match.winner);
    const name = printable(JSON.stringify(player.name));
    const winner = isLeaversWin(match) ? `a bot in the place of ${name}` : name;
    return [
      `Verified: ${match.game}, ${match.actions.length} actions, won by seat ${match.winner}, ${winner}.`,
      "Compare these with what you saw and sent before the deal:",
      `  seedHash  ${match.seedHash}`,
      ...match.salts.map((salt, seat) => `  salt ${seat}    ${salt || "(none)"}`),
    ].join("\n");
  } catch (error) {
    throw error instanceof RecordError ? new OperatorError(`Not verified. ${printable(error.message)}`) : error;
  }
}
