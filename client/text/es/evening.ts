import type { en } from "../en/evening.ts";

export const es: typeof en = {
  score: "Puestos en esta partida y victorias en esta mesa",
  place: (place) => `Puesto ${place}`,
  sitsOut: "Descansa",
  playsNext: "Juega la próxima",
  waitsForSeat: "Espera asiento",
  sitOut: "Descansar una",
  dealMeIn: "Quiero jugar",
  addSeat: "Añadir un asiento",
  playNext: "Jugar la próxima",
  startNow: "Empezar ya",
  nextGame: "Siguiente juego",
  changeTable: "Jugadores y opciones",
  changingGame: "Pasando al siguiente juego…",
  watchingUntilNext: "Estás mirando. Jugarás la próxima partida, si hay asiento.",
  wayToPlay: "Forma de jugar",
  moreOptions: "Más opciones",
  presets: {
    children: { name: "Con niños pequeños", hint: "Ritmo suave, sin reloj, bots fáciles" },
    quick: { name: "Rápida", hint: "Ritmo rápido" },
    classic: { name: "Clásica", hint: "Las reglas originales" },
  },
};
