import { api } from "./api.ts";

/** A guest with very many matches has megabytes. */
const TIMEOUT_MS = 120_000;
/** Some browsers read the file only once its user has said where to put it. */
const KEPT_MS = 60_000;

/** Not a plain link, since a token never goes in an address. */
export async function downloadData(token: string): Promise<void> {
  const data = await api("GET", "/api/me/data", { token, timeoutMs: TIMEOUT_MS });
  const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 1)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "nyumba.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
