// The entry of the chunk that holds the Colyseus SDK, which the home page does without.
export { Client } from "@colyseus/sdk";
