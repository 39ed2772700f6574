/** Each letter, with the character of a table's code that can be read as it. The alphabet itself has no vowels. */
const LOOK_ALIKES: Record<string, string> = { A: "4", E: "3", G: "9", I: "Y", K: "Q", O: "Q", T: "7", U: "V" };

/** Words, words without their vowels, and initials. Only those that the alphabet can spell need be here. */
const RUDE = [
  // Hate, in any language
  "KKK NAZ NZI NGR NGA NGG NIG NEGR NEGA JEW JUDE JAP KIKE CHNK CHINK PAKI COON WOG HTR HH KZ NPD WPWW",
  // English
  "FCK FUC FUK FK FUX FCU FXK FXC PHUK PHUC PHK WTF MFR CNT CUNT KNT KUNT DCK DIC DIK CCK COC COK KOK CUCK CUM KUM",
  "FAG FGT GAY GHEY TWAT TWT WANK WNK WHOR HOE HOR THOT TIT JIZ VAG PRN PORN PRCK PRICK XXX RAPE RAPI PEDO",
  "TARD RTRD TRANN CRAP FART TURD DAMN DMN HATE DEAD DEATH DIE PEE POO NUDE AZZ",
  // German
  "FIC FIK FOTZ FTZ HURE NUTT KAC KAK WIX WICH NACKT TOD",
  // Spanish
  "PUT PTA HDP CTM PTM MRD MIERD CACA PENE TETA VERGA VRG PAJA JOD MARIC PNDJ PNCH CAGA",
  // French
  "PTN FDP NTM NIK PD PEDE MERD CHATT CHIE CON ENC TEPU",
  // Japanese
  "MANK MNK CHINP UNK UNCH AHO",
].flatMap((words) => words.split(" "));

const anyOf = (word: string): string => word.replace(/./g, (letter) => `[${letter}${LOOK_ALIKES[letter] ?? ""}]`);
const ANY_RUDE = new RegExp(RUDE.map(anyOf).join("|"));

/** For codes about to be issued. One that was issued before still works. */
export function isRudeCode(code: string): boolean {
  return ANY_RUDE.test(code);
}
