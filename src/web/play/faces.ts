import type { GameName } from "../../games/registry.ts";
import { boards } from "./boards/face.tsx";
import type { Face } from "./face.ts";
import { hangman } from "./hangman/face.tsx";
import { wordle } from "./wordle/face.tsx";

export const FACES: Readonly<Record<GameName, Face>> = { wordle, boards, hangman };
