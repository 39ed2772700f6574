import { join } from "node:path";
import express, { Router } from "express";

/** The client routes these itself. */
const PAGES = ["/", "/t/:code", "/m/:id", "/p/:id", "/ranked", "/drill", "/learn/:game"];

export function pageRoutes(clientDir: string): Router {
  return Router()
    .use("/assets", express.static(join(clientDir, "assets"), { immutable: true, maxAge: "1y" }))
    .get(PAGES, (_request, response) => {
      response.sendFile("index.html", { root: clientDir, headers: { "Cache-Control": "no-cache" } });
    })
    .use(express.static(clientDir));
}
