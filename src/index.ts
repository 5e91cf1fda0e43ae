// The library, as far as it runs anywhere. node/index.ts adds what needs files and threads.
export * from "./english/index.ts";
export * from "./find/index.ts";
export * from "./games/index.ts";
export * from "./solve/index.ts";
export * from "./words/index.ts";
