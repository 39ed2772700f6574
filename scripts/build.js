import { buildIfStale, installIfMissing } from "./setup.js";

installIfMissing();
buildIfStale();
