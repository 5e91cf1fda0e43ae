// Turns data/english into the files of dist/data.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const write = (name: string, text: string): void => writeFileSync(`dist/data/${name}.json`, JSON.stringify(text));

mkdirSync("dist/data", { recursive: true });
for (const file of readdirSync("data/english"))
  write(basename(file, ".txt"), readFileSync(`data/english/${file}`, "utf8"));
