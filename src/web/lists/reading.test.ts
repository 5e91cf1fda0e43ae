import { expect, it } from "vitest";
import { prepareList, readCollection } from "./reading.ts";

let version = 0;

const open = (list) => readCollection({ version: ++version, lists: [list], lang: "en" });
const show = ({ word, score, definition }) =>
  word + (score === 50 ? "" : `:${score}`) + (definition ? `=${definition}` : "");

// Each list is as version 0.1.0 stored it, with the entries that it found.
it.each([
  ["OREO;60\nEPEE;40", "OREO:60|EPEE:40"],
  ["perro\tdog\nalto(a)\ttall", "perro=dog|alto(a)=tall"],
  ["New York\ncat\nWeek two\nwoman/women", "New York|cat|Week two|woman/women"],
  ["cat dog hen owl\nfox bear wolf deer", "cat dog hen owl|fox bear wolf deer"],
  ["Animals\ncat\ndog\n\nColours\nred", "Animals|cat|dog|Colours|red"],
  ["Spelling words\n1. owl 2. hen\nBonus: gnu\nknight (silent k)", "owl|hen|gnu|knight=silent k"],
  [
    'rank,word,count,hint\n1,owl,"1,200","hoots\nand ""hunts"""\n2,hen,30,lays',
    'owl:1200=hoots and "hunts"|hen:30=lays',
  ],
  ["a small pet - cat\na bird of the night - owl", "cat=a small pet|owl=a bird of the night"],
  ["2\ncat/S\ndog/S", "cat|dog"],
])("opens %j with the entries that it had", async (text, entries) => {
  const list = await open({
    name: "Your text",
    file: new Blob([text]),
    prose: false,
    count: entries.split("|").length,
  });
  expect([...list].map(show).join("|")).toBe(entries);
});

it("opens a list that is stored now with the words of its preview", async () => {
  const stored = await prepareList({ name: "Your text", file: new Blob(["cat dog hen owl\nfox bear wolf deer"]) });
  expect((await open(stored)).size).toBe(8);
});
