// The entry of the chunk that holds Phaser.
import "./styles/table.css";
import "./styles/commentary.css";
import "./styles/overlay.css";
import "./styles/veil.css";
import "./styles/evening.css";
import "./styles/table-dialogs.css";
import "./styles/replay.css";
import "./styles/screen-table.css";

export { LiveTable } from "./live-table.tsx";
export { ReplayTable } from "./replay-table.tsx";
export { ScreenTable } from "./screen-table.tsx";
