// The entry of the chunk that holds Phaser.
import "../styles/table.css";

export { LiveTable } from "./live-table.tsx";
