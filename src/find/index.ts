export { Dictionary, type Sense } from "./dictionary/dictionary.ts";
export type { Meaning } from "./dictionary/meaning.ts";
