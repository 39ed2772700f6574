import "./build.js";

// In this process, so that a signal reaches the server itself.
await import(new URL("../dist/server/main.js", import.meta.url).href);
