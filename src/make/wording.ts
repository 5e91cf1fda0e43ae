// What a puzzle says to the pupil, in the language of its words.
import { DEFAULT_LANGUAGE } from "../words/letters.ts";
import type { Direction } from "./grid/grid.ts";
import type { SearchLevel } from "./puzzle/compass.ts";

export interface Wording {
  readonly lang: string;
  readonly titles: Readonly<Record<"crossword" | "wordSearch" | "worksheet", string>>;
  readonly name: string;
  readonly date: string;
  /** Comes before the seed. */
  readonly sheet: string;
  /** Heads the answers. */
  readonly key: string;
  readonly headings: Readonly<Record<Direction, string>>;
  /** These follow a number, as in `2 Down`. */
  readonly directions: Readonly<Record<Direction, string>>;
  /** Comes before the number of a question. */
  readonly number: string;
  /** Comes before jumbled letters. */
  readonly unscramble: string;
  readonly worksheetTask: string;
  readonly searchTask: string;
  readonly levels: Readonly<Record<SearchLevel, string>>;
  /** For a word search in which `sun` lies inside `sunflower`. */
  readonly nested: string;
}

export const WORDINGS: readonly Wording[] = [
  {
    lang: "en",
    titles: { crossword: "Crossword", wordSearch: "Word search", worksheet: "Word puzzle" },
    name: "Name",
    date: "Date",
    sheet: "Sheet",
    key: "Key",
    headings: { across: "Across", down: "Down" },
    directions: { across: "Across", down: "Down" },
    number: "no.",
    unscramble: "Unscramble",
    worksheetTask: "Work out each word, and write one letter in each box.",
    searchTask: "Find these words in the grid.",
    levels: {
      easy: "They run across or down.",
      medium: "They run across, down or diagonally, and can cross.",
      hard: "They run in any direction, even backwards, and can cross.",
    },
    nested: "A word may be inside another.",
  },
  {
    lang: "fr",
    titles: { crossword: "Mots croisés", wordSearch: "Mots mêlés", worksheet: "Mots à trouver" },
    name: "Nom",
    date: "Date",
    sheet: "Fiche",
    key: "Corrigé",
    headings: { across: "Horizontalement", down: "Verticalement" },
    directions: { across: "horizontal", down: "vertical" },
    number: "n°",
    unscramble: "Remets dans l’ordre\u00a0:",
    worksheetTask: "Trouve chaque mot et écris une lettre par case.",
    searchTask: "Trouve ces mots dans la grille.",
    levels: {
      easy: "Ils se lisent de gauche à droite ou de haut en bas.",
      medium: "Ils se lisent de gauche à droite, de haut en bas ou en diagonale, et peuvent se croiser.",
      hard: "Ils se lisent dans tous les sens, même à l’envers, et peuvent se croiser.",
    },
    nested: "Un mot peut se cacher dans un autre.",
  },
  {
    lang: "de",
    titles: { crossword: "Kreuzworträtsel", wordSearch: "Suchsel", worksheet: "Worträtsel" },
    name: "Name",
    date: "Datum",
    sheet: "Blatt",
    key: "Lösung",
    headings: { across: "Waagerecht", down: "Senkrecht" },
    directions: { across: "waagerecht", down: "senkrecht" },
    number: "Nr.",
    unscramble: "Ordne die Buchstaben:",
    worksheetTask: "Finde jedes Wort und schreibe in jedes Kästchen einen Buchstaben.",
    searchTask: "Finde diese Wörter im Gitter.",
    levels: {
      easy: "Sie stehen waagerecht oder senkrecht.",
      medium: "Sie stehen waagerecht, senkrecht oder diagonal und können sich kreuzen.",
      hard: "Sie stehen in allen Richtungen, auch rückwärts, und können sich kreuzen.",
    },
    nested: "Ein Wort kann in einem anderen stecken.",
  },
  {
    lang: "pt",
    titles: { crossword: "Palavras cruzadas", wordSearch: "Caça-palavras", worksheet: "Jogo de palavras" },
    name: "Nome",
    date: "Data",
    sheet: "Folha",
    key: "Soluções",
    headings: { across: "Horizontais", down: "Verticais" },
    directions: { across: "horizontal", down: "vertical" },
    number: "n.º",
    unscramble: "Ordene as letras:",
    worksheetTask: "Descubra cada palavra e escreva uma letra em cada quadrado.",
    searchTask: "Encontre estas palavras no quadro.",
    levels: {
      easy: "Estão na horizontal ou na vertical.",
      medium: "Estão na horizontal, na vertical ou na diagonal, e podem cruzar umas com as outras.",
      hard: "Estão em qualquer direção, até de trás para a frente, e podem cruzar umas com as outras.",
    },
    nested: "Uma palavra pode estar dentro de outra.",
  },
  {
    lang: "es",
    titles: { crossword: "Crucigrama", wordSearch: "Sopa de letras", worksheet: "Juego de palabras" },
    name: "Nombre",
    date: "Fecha",
    sheet: "Hoja",
    key: "Soluciones",
    headings: { across: "Horizontales", down: "Verticales" },
    directions: { across: "horizontal", down: "vertical" },
    number: "n.º",
    unscramble: "Ordena las letras:",
    worksheetTask: "Adivina cada palabra y escribe una letra en cada casilla.",
    searchTask: "Busca estas palabras en la cuadrícula.",
    levels: {
      easy: "Están en horizontal o en vertical.",
      medium: "Están en horizontal, en vertical o en diagonal, y pueden cruzarse.",
      hard: "Están en cualquier dirección, incluso al revés, y pueden cruzarse.",
    },
    nested: "Una palabra puede estar dentro de otra.",
  },
];

/** The wording for a code such as `fr` or `fr-CA`. A language that has none gets the default language's. */
export function wordingOf(lang: string = DEFAULT_LANGUAGE): Wording {
  return WORDINGS.find((wording) => wording.lang === lang.split("-")[0]) ?? wordingOf();
}
