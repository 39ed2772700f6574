import { localised } from "../../text/language.ts";

export const figuresText = localised({
  en: {
    types: "Types held",
    powers: "Powers used",
    falseClaims: "False NYAs",
  },
  ja: {
    types: "そろえた種類",
    powers: "使った効果",
    falseClaims: "お手つき",
  },
  es: {
    types: "Tipos",
    powers: "Poderes",
    falseClaims: "NYA falsos",
  },
  fr: {
    types: "Sortes",
    powers: "Pouvoirs",
    falseClaims: "Faux NYA",
  },
  de: {
    types: "Arten",
    powers: "Kräfte",
    falseClaims: "Falsche NYA",
  },
});
