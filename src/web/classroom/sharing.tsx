import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { wordleLength } from "../../games/vocabulary.ts";
import { type ClassroomSet, MAX_TITLE_LENGTH } from "../../make/class-set.ts";
import { articleSplitter } from "../../words/articles.ts";
import { Letters } from "../../words/letters.ts";
import { LanguageSelect } from "../lists/source-form.tsx";
import { Choice, named, TextField } from "../parts/fields.tsx";
import { Failure } from "../parts/notice.tsx";
import { PUZZLE_KINDS, PUZZLE_NAMES } from "../puzzles/kinds.ts";
import { makeAddress } from "../shell/address.ts";
import { useStore } from "../shell/store.ts";
import { games } from "../workers/clients.ts";
import { useTask } from "../workers/use-task.ts";
import { ClassLink } from "./class-link.tsx";
import { changeLanguage, draft, isSpellingTest } from "./draft.ts";

/** The ways to hand a set out. */
export function Sharing({ set }: { set: ClassroomSet }): VNode {
  const code = useTask(() => games.call((api) => api.makeSetCode(set)), [set]);
  const letters = useMemo(() => new Letters(set.lang), [set.lang]);
  const isTest = useStore(isSpellingTest);
  const split = articleSplitter(set.words, set.lang);
  const misfits =
    set.game === "wordle" ? set.words.filter(({ word }) => !wordleLength(split(word).noun, letters)).length : 0;
  const wordleNote =
    misfits > 0 ? `Wordle takes 4 to 7 letters, so ${counted(misfits, "word")} will be Hangman.` : undefined;
  const address = (size?: string): string =>
    makeAddress("classroom", isTest ? "spell" : "play", { size, set: code.result });
  return (
    <section class="stack aside" aria-busy={code.busy}>
      <h2>Hand it out</h2>
      <TextField
        label="Title"
        value={set.title}
        placeholder="Week 3"
        maxLength={MAX_TITLE_LENGTH}
        onChange={(title) => draft.patch({ title })}
      />
      <Choice
        label="Play as"
        value={isTest ? "test" : set.game}
        options={[...named(["hangman", "wordle"] as const), ["test", "Spelling test"]]}
        note={isTest ? "The pupil’s device says each word, if it has a voice for the language." : wordleNote}
        onChange={(game) => {
          isSpellingTest.set(game === "test");
          if (game !== "test") draft.patch({ game });
        }}
      />
      <LanguageSelect value={set.lang} onChange={changeLanguage} />
      <Failure of={code} />
      {code.result && (
        <>
          <ClassLink addressAt={address} projectable={!isTest} />
          <h2>Make a puzzle</h2>
          <div class="row">
            {PUZZLE_KINDS.map((kind) => (
              <a key={kind} class="button" href={makeAddress("classroom", kind)}>
                {PUZZLE_NAMES[kind]}
              </a>
            ))}
          </div>
        </>
      )}
    </section>
  );
}
