import type { en } from "../en/handicaps.ts";

export const es: typeof en = {
  title: "Hándicaps",
  hint: "Dale un retraso a quien sea más rápido. Se suma a su tiempo en cada grito.",
  evensUp: "«Igualar» está activado: los retrasos también cambian con cada acierto.",
  none: "Sin retraso",
  delay: (ms) => `Retraso de ${ms} ms`,
  changed: (who, ms) => `${who.isYou ? "Tu retraso" : `El retraso de ${who.name}`} es ahora de ${ms} ms.`,
  waiting: (ms) => `Tu grito cuenta tras ${ms} ms.`,
  rule: "Un retraso junto a un nombre, como +800, se suma a su tiempo en cada grito. Con «Igualar», quien acierta espera 400 ms más, en comparación con los demás.",
  onlyBots: "Solo quedan bots.",
  skip: "Saltar al resultado",
};
