// The entry of the chunk that holds Phaser.
import "../styles/table.css";
import "../styles/replay.css";

export { LiveTable } from "./live-table.tsx";
export { ReplayTable } from "./replay-table.tsx";
