// Turns data/english into the files of dist/data.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { readWordNet } from "../wordnet.ts";
import { packDefinitions } from "./definitions.ts";
import { writeIndexFiles } from "./index-files.ts";

const write = (name: string, text: string): void =>
  writeFileSync(`dist/data/english/${name}.json`, JSON.stringify(text));

mkdirSync("dist/data/english", { recursive: true });
for (const file of readdirSync("data/english"))
  write(basename(file, ".txt"), readFileSync(`data/english/${file}`, "utf8"));

const blocked = new Set(readFileSync("data/english/blocked.txt", "utf8").trimEnd().split("\n"));
write("definitions", packDefinitions(readWordNet(), blocked));
writeIndexFiles();
