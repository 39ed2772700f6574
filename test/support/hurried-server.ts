// A server for a test to kill, with a hurried daily race. Its argument is the time at which it thinks that it starts.
import { startServer } from "../../server/app/server.ts";
import { readSettings } from "../../server/platform/settings.ts";
import { hurriedFeatures, moveDateTo } from "./daily.ts";

moveDateTo(process.argv[2]);
const settings = readSettings({ port: 0, host: "127.0.0.1" }, process.env);
const { port } = await startServer(settings, { features: hurriedFeatures() });
console.log(`http://127.0.0.1:${port}`);
