import type { en } from "../en/sharing.ts";
import { listOf } from "../grammar/es.ts";

export const es: typeof en = {
  onNetwork: "Funciona en los dispositivos que estén en la misma red que este ordenador.",
  address: "Dirección de este ordenador",
  noAddress: {
    "not-local":
      "Este enlace solo funciona en este ordenador. Abre la página con su dirección de red y el enlace la usará.",
    "loopback-only":
      "Este enlace solo funciona en este ordenador, porque el servidor solo escucha aquí. Inícialo otra vez sin HOST ni --host.",
    container:
      "Este enlace solo funciona en este ordenador, porque el servidor está en un contenedor. Abre la página con la dirección de red del ordenador y el enlace la usará.",
    "no-network":
      "Este enlace solo funciona en este ordenador, que no está en ninguna red. Conéctalo al wifi y el enlace cambiará solo.",
  },
  arrived: (names) => `${names.length > 1 ? "Llegan" : "Llega"} ${listOf(names)}.`,
  screen: {
    open: "Abrir la pantalla compartida",
    hint: "Para una tele que vean todos. No muestra ninguna mano. O escribe esto en el navegador de la tele:",
    scan: "Escanea para unirte",
    orType: "O escribe el código en",
    joinNext: "Únete a la próxima partida",
    waiting: "Esperando jugadores",
    fullScreen: "Pantalla completa",
    pressForSound: "Para oír el sonido, pulsa una vez en esta página.",
    maySleep: "Aquí este navegador no puede mantener la pantalla encendida. Desactiva el salvapantallas.",
    keptOut: "No se admite público",
    keptOutHint: "Esta pantalla cuenta como público. Pide al anfitrión que lo admita.",
    cannotShow: "No se puede mostrar esta mesa",
    keepsTrying: "Esta pantalla lo sigue intentando sola.",
    closed: "¡Gracias por jugar!",
    closedHint:
      "Esta mesa se ha cerrado. La próxima vez, abre la pantalla compartida desde la invitación de una mesa nueva.",
  },
};
