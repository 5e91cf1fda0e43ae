import "./classroom.css";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LanguageSelect, SourceForm } from "../lists/source-form.tsx";
import { lazyPage } from "../parts/lazy.tsx";
import { PUZZLE_KINDS } from "../puzzles/kinds.ts";
import type { Route } from "../shell/address.ts";
import { useStore } from "../shell/store.ts";
import { changeLanguage, draft, fillHints, readIntoDraft } from "./draft.ts";
import { Editor } from "./editor.tsx";
import { LessonPage } from "./lesson.tsx";

const SAMPLE = `autumn - the season after summer
harvest - gathering the crops
acorn
squirrel
conker - the shiny seed of a horse chestnut
bonfire - a big blaze outdoors
scarecrow
leaves - they turn red and gold, then fall`;

const SpellingPage = lazyPage(async () => (await import("./spelling.tsx")).SpellingPage);
const PuzzlePage = lazyPage(async () => (await import("../puzzles/puzzles.tsx")).PuzzlePage);

export function Classroom({ view, params }: Route): VNode {
  const { set: code = "", size } = params;
  const set = useStore(draft);
  useFocusAfterSwap(set.words.length === 0);
  // The page may have been closed before the hints came. A pupil's link needs none of them.
  useEffect(() => {
    if (!code) fillHints();
  }, [code]);
  const kind = PUZZLE_KINDS.find((each) => each === view);
  if (view === "play") return <LessonPage key={code} code={code} projector={size === "projector"} />;
  if (view === "spell") return <SpellingPage key={code} code={code} />;
  if (kind && (code || set.words.length > 0)) return <PuzzlePage kind={kind} params={params} draft={set} />;
  return set.words.length === 0 ? <Start lang={set.lang} /> : <Editor set={set} />;
}

/** The form and the editor replace each other at one address, and the button that did it takes the focus with it. */
function useFocusAfterSwap(isEmpty: boolean): void {
  const wasEmpty = useRef(isEmpty);
  useEffect(() => {
    const isLost = wasEmpty.current !== isEmpty && document.activeElement === document.body;
    if (isLost) document.querySelector("main")?.focus({ preventScroll: true });
    wasEmpty.current = isEmpty;
  }, [isEmpty]);
}

function Start({ lang }: { lang: string }): VNode {
  return (
    <div class="spread opening">
      <section class="stack">
        <h1>This week’s words, as a game</h1>
        <SourceForm
          label="Paste a spelling list or a chapter, or drop a file here"
          placeholder={"necessary\nrhythm - a regular beat\nWednesday"}
          action="Take the words"
          lang={lang}
          sample={SAMPLE}
          onSubmit={readIntoDraft}
        >
          <LanguageSelect value={lang} onChange={changeLanguage} />
        </SourceForm>
      </section>
      <section class="stack aside">
        <h2>How it works</h2>
        <ol class="steps">
          <li>Paste your words, as they are. Numbering, commas and definitions are understood.</li>
          <li>Check what was taken, and edit the hints.</li>
          <li>
            Share one link to a game or a spoken spelling test, put it on the projector, or make a crossword, a word
            search or a worksheet, each with its key.
          </li>
        </ol>
        <p>Pupils need no account. The whole set travels in the link, where its words are scrambled.</p>
      </section>
    </div>
  );
}
