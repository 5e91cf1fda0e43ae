import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { graphemes } from "../../base/graphemes.ts";
import { advanced } from "../../make/puzzle/compass.ts";
import { instructionFor } from "../../make/puzzle/instruction.ts";
import type { WordSearch } from "../../make/puzzle/word-search.ts";
import { Letters } from "../../words/letters.ts";
import { keepStorage, useStore } from "../shell/store.ts";
import { LetterGrid } from "./letter-grid.tsx";
import { progressIn } from "./progress.ts";

export function WordSearchGame({ puzzle }: { puzzle: WordSearch }): VNode {
  const { grid, entries, lang } = puzzle;
  const rows = useMemo(() => grid.map((row) => graphemes(row)), [grid]);
  const words = useMemo(() => {
    const letters = new Letters(lang);
    const { compare } = new Intl.Collator(lang);
    return entries
      .map((entry, index) => {
        const places = letters.of(entry.word).map((_, at) => advanced(entry, at));
        return { word: entry.word, id: index, squares: places.map(({ row, column }) => row * grid.length + column) };
      })
      .sort((a, b) => compare(a.word, b.word));
  }, [puzzle]);
  const instruction = useMemo(() => instructionFor(puzzle), [puzzle]);
  const store = progressIn(grid);
  const progress = useStore(store);
  const found = words.filter(({ id }) => progress[id]);
  const [news, setNews] = useState("");

  function mark(first: number, last: number): void {
    const match = words.find(({ squares }) =>
      [first, last].every((end) => end === squares[0] || end === squares.at(-1)),
    );
    if (!match) {
      setNews("That is not one of the words.");
      return;
    }
    setNews(progress[match.id] ? `You have found ${match.word} already.` : `You found ${match.word}.`);
    store.patch({ [match.id]: "found" });
    keepStorage();
  }

  return (
    <div class="puzzle">
      <LetterGrid
        rows={rows}
        lang={lang}
        found={found.map(({ squares }) => squares)}
        onStart={(letter) => setNews(letter ? `From ${letter}: now choose the last letter.` : "")}
        onMark={mark}
      />
      <div class="stack">
        <p class="puzzle-status" role="status">
          {found.length === words.length
            ? "Solved! You found every word."
            : `${found.length} of ${words.length} found. ${news}`}
        </p>
        <small>Choose each word’s first and last letters, or drag along it. {instruction}</small>
        <ul class="search-words" lang={lang} dir="auto" aria-label="Words to find">
          {words.map(({ word, id }) => (
            <li key={id}>
              {progress[id] ? <s>{word}</s> : word}
              {progress[id] && <span class="unseen">, found</span>}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
