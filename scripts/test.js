import { installIfMissing, runBin } from "./setup.js";

installIfMissing();
runBin("vitest", ["run", ...process.argv.slice(2)]);
