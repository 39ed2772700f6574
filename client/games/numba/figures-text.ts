import { localised } from "../../text/language.ts";

export const figuresText = localised({
  en: {
    hits: "Hits won",
    quickest: "Quickest",
    falseClaims: "False claims",
  },
  ja: {
    hits: "取った回数",
    quickest: "最速",
    falseClaims: "お手つき",
  },
  es: {
    hits: "Aciertos",
    quickest: "Más rápido",
    falseClaims: "Gritos falsos",
  },
  fr: {
    hits: "Cris gagnants",
    quickest: "Plus rapide",
    falseClaims: "Cris faux",
  },
  de: {
    hits: "Treffer",
    quickest: "Bestzeit",
    falseClaims: "Falsche Rufe",
  },
});
