import { localised } from "../../text/language.ts";

export const figuresText = localised({
  en: {
    fruit: "Fruit saved",
    best: "Best bounty",
    bombs: "Bombs",
  },
  ja: {
    fruit: "フルーツ",
    best: "1回の最高",
    bombs: "ばくだん",
  },
  es: {
    fruit: "Frutas",
    best: "Mejor botín",
    bombs: "Bombas",
  },
  fr: {
    fruit: "Fruits",
    best: "Meilleur butin",
    bombs: "Bombes",
  },
  de: {
    fruit: "Früchte",
    best: "Beste Beute",
    bombs: "Bomben",
  },
});
