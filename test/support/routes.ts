// The server's routes and rooms, as it declares them when it starts. A test that goes through these cannot miss a new one.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Router } from "express";
import { vi } from "vitest";
import { FEATURES } from "../../server/app/features.ts";
import { api, launch } from "./server.ts";

export const ROOMS = FEATURES.flatMap((feature) => Object.keys(feature.rooms?.() ?? {}));

/** Such as "GET /api/players/:id". It starts a server of its own, so call it while none is running in this process. */
export async function findRoutes() {
  const dataDir = mkdtempSync(join(tmpdir(), "nyumba-"));
  // Express keeps no record of the path at which a router is mounted.
  const [use, route] = [vi.spyOn(Router.prototype, "use"), vi.spyOn(Router.prototype, "route")];
  const server = await launch(dataDir, { "metrics-token": "any", "admin-token": "any".repeat(12) });
  await server.stop();
  rmSync(dataDir, { recursive: true });

  function prefixOf(router) {
    const index = use.mock.calls.findIndex((args) => args.flat().includes(router));
    if (index < 0) return "";
    const [path] = use.mock.calls[index];
    return prefixOf(use.mock.contexts[index]) + (typeof path === "string" ? path.replace(/\/$/, "") : "");
  }
  const routes = route.mock.results.flatMap(({ value: { path, methods } }, index) =>
    // The pages share one pattern.
    [path]
      .flat()
      .filter((each) => typeof each === "string")
      .flatMap((each) =>
        Object.keys(methods).map((method) => `${method.toUpperCase()} ${prefixOf(route.mock.contexts[index])}${each}`),
      ),
  );
  use.mockRestore();
  route.mockRestore();
  return [...new Set(routes)];
}

/** `partFor` gets the name of each parameter. */
export function fillPath(pattern, partFor) {
  return pattern.replace(/[:*](\w+)/g, (_, name) => partFor(name));
}

/** The server lists them when it is asked for one that it lacks. */
export async function matchmakeMethods(server) {
  const { body } = await api(server, "POST", "/matchmake/none/none");
  return body.message.match(/(?<=[:,] )\w+/g);
}
