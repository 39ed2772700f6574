import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** In a guided match, the accessible names of the only controls that glow. */
export const GlowContext = createContext<readonly string[] | undefined>(undefined);

export function useGlow(label: string, isInviting: boolean): boolean {
  return useContext(GlowContext)?.includes(label) ?? isInviting;
}
