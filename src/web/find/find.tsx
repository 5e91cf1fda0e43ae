import "./find.css";
import type { VNode } from "preact";
import { lazyPage } from "../parts/lazy.tsx";
import { Tabs } from "../parts/tabs.tsx";
import type { Route } from "../shell/address.ts";
import { Anagrams } from "./anagrams.tsx";
import { DictionaryPage } from "./definition.tsx";
import { Equations } from "./equations.tsx";
import { PatternSearch } from "./pattern.tsx";
import { SquareSearch } from "./squares.tsx";

const VIEWS = {
  "": "Letters",
  pattern: "Pattern",
  anagram: "Anagram",
  equation: "Equation",
  grid: "Grid",
  dictionary: "Dictionary",
};

const GridPage = lazyPage(async () => (await import("../grid/grid-page.tsx")).GridPage);

export function Find({ view, params }: Route): VNode {
  function page(): VNode {
    if (view === "pattern") return <PatternSearch params={params} />;
    if (view === "anagram") return <Anagrams params={params} />;
    if (view === "equation") return <Equations params={params} />;
    if (view === "grid") return <GridPage params={params} />;
    if (view === "dictionary") return <DictionaryPage word={params.q ?? ""} />;
    return <SquareSearch params={params} />;
  }
  return (
    <>
      <Tabs screen="find" current={view} views={VIEWS} />
      {page()}
    </>
  );
}
