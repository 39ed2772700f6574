import type { Settings } from "../../platform/settings.ts";
import { requireSingleCopies } from "../../platform/single-copies.ts";
import { type RunningServer, startServer } from "../server.ts";

/** Every action is already committed, so leaving without a goodbye loses nothing. */
const STOP_WITHIN_MS = 4000;

function addressesToOpen({ host, basePath }: Settings, { port, findAddresses }: RunningServer): string[] {
  const path = basePath && `${basePath}/`;
  if (host && host !== "0.0.0.0" && host !== "::")
    return [`http://${host.includes(":") ? `[${host}]` : host}:${port}${path}`];
  const onNetwork = findAddresses().origins.map((origin) => `${origin}${path}  (from other devices on your network)`);
  return [`http://localhost:${port}${path}`, ...onNetwork];
}

export async function serve(settings: Settings): Promise<string> {
  requireSingleCopies();
  const server = await startServer(settings);
  // A library's slip over one client's input must not end every table.
  process.on("unhandledRejection", (err) =>
    server.services.log.error({ err }, "A promise was rejected, and nothing caught it"),
  );
  // A promise, because a terminal and npm may each pass on the same Ctrl-C.
  const signalled = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve)).then(() => 0);
  const displaced = server.displaced.then(({ message }) => {
    server.services.log.fatal({ reason: message }, "This server has lost its lock on the database, and stops");
    return 1;
  });
  void Promise.race([signalled, displaced]).then((exitCode) => {
    setTimeout(() => process.exit(exitCode), STOP_WITHIN_MS);
    return server.stop().finally(() => process.exit(exitCode));
  });
  return ["Nyumba is ready. Open", ...addressesToOpen(settings, server)].join("\n  ");
}
