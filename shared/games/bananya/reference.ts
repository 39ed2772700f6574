import type { Card } from "./cards.ts";

/** The players' reference card. Each card also shows its own line. */
export const REFERENCE: Record<Card, { readonly name: string; readonly power: string }> = {
  bananya: { name: "Bananya", power: "No power." },
  baby: { name: "Baby Bananya", power: "Discard one more card." },
  bananyako: { name: "Bananyako", power: "Everyone passes their hand to the left." },
  bunch: { name: "Bananya Bunch", power: "Everyone draws one card." },
  calico: { name: "Calico Bananya", power: "Take any card from the litter box." },
  daddy: { name: "Daddy Bananya", power: "Draw one more card." },
  "long-haired": { name: "Long Haired Bananya", power: "Choose a player to lose their next turn." },
  mackerel: { name: "Mackerel Tabby Bananya", power: "Take another turn." },
  pirate: { name: "Pirate Bananya", power: "Name a type. Everyone who has it gives you one." },
  tabby: { name: "Tabby Bananya", power: "Pick a card from another player's hand." },
  mouse: { name: "Mouse", power: "Everyone passes a random card to the right." },
};
