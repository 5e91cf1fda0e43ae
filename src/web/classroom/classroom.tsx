import "./classroom.css";
import type { VNode } from "preact";
import { LanguageSelect, SourceForm } from "../lists/source-form.tsx";
import { Failure } from "../parts/notice.tsx";
import type { Route } from "../shell/address.ts";
import { useStore } from "../shell/store.ts";
import { useTask } from "../workers/use-task.ts";
import { draft, readIntoDraft } from "./draft.ts";
import { Editor } from "./editor.tsx";
import { LessonPage } from "./lesson.tsx";
import { Worksheet } from "./worksheet.tsx";

const SAMPLE = `autumn - the season after summer
harvest - gathering the crops
acorn
squirrel
conker - the shiny seed of a horse chestnut
bonfire
scarecrow
leaves - they turn red and gold, then fall`;

export function Classroom({ view, params: { set: code = "", size } }: Route): VNode {
  const set = useStore(draft);
  if (view === "play") return <LessonPage key={code} code={code} projector={size === "projector"} />;
  if (view === "spell") return <Spelling key={code} code={code} />;
  if (set.words.length === 0) return <Start lang={set.lang} />;
  return view === "worksheet" ? <Worksheet set={set} /> : <Editor set={set} />;
}

/** The test's code loads only when it is taken. */
function Spelling({ code }: { code: string }): VNode {
  const page = useTask(() => import("./spelling.tsx"), []);
  return page.result ? <page.result.SpellingPage code={code} /> : <Failure of={page} />;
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
          <LanguageSelect value={lang} onChange={(chosen) => draft.patch({ lang: chosen })} />
        </SourceForm>
      </section>
      <section class="stack aside">
        <h2>How it works</h2>
        <ol class="steps">
          <li>Paste your words, as they are. Numbering, commas and definitions are understood.</li>
          <li>Check what was taken, and edit the hints.</li>
          <li>
            Share one link to a game or a spoken spelling test, put it on the projector, or print a worksheet with its
            key.
          </li>
        </ol>
        <p>Pupils need no account. The whole set travels in the link, where its words cannot be read.</p>
      </section>
    </div>
  );
}
