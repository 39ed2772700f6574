export const FACES = [
  "tabby",
  "calico",
  "daddy",
  "pirate",
  "bananyako",
  "mackerel",
  "baby",
  "long-haired",
  "bananya",
  "bunch",
] as const;
export type Face = (typeof FACES)[number];
