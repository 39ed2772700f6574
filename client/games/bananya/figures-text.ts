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
    types: "Chats",
    powers: "Pouvoirs",
    falseClaims: "Faux NYA",
  },
  de: {
    types: "Sorten",
    powers: "Kräfte",
    falseClaims: "Falsche NYA",
  },
});
