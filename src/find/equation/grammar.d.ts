// Types for grammar.js, which the build makes from grammar.peggy.
import type { Clause } from "./syntax.ts";

export function parse(text: string): Clause[];
