import "./worksheet.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ClassroomSet } from "../../make/class-set.ts";
import type { Question } from "../../make/worksheet.ts";
import { Check } from "../parts/fields.tsx";
import { Failure } from "../parts/notice.tsx";
import { useGradually } from "../parts/paged.tsx";
import { splitAtSpaces } from "../play/hangman/board.tsx";
import { makeAddress } from "../shell/address.ts";
import { games } from "../workers/clients.ts";
import { useTask } from "../workers/use-task.ts";

/** The teacher's set on paper. The same words always give the same sheet, so a key printed later still fits. */
export function Worksheet({ set }: { set: ClassroomSet }): VNode {
  const [jumbles, setJumbles] = useState(true);
  const [bank, setBank] = useState(false);
  const words = set.words.map(({ word }) => word);
  const sheet = useTask(() => games.call((api) => api.makeWorksheet(set, words.join())), [set]);
  const questions = sheet.result ?? [];
  const drawn = useGradually(questions.length, 6);
  const title = set.title.trim() || "Word puzzle";
  return (
    <div class="stack opening">
      <div class="row print-tools">
        <button type="button" class="primary" disabled={drawn < words.length} onClick={() => print()}>
          Print
        </button>
        <a class="button" href={makeAddress("classroom")}>
          Back to the set
        </a>
        <Check label="Jumbled letters" checked={jumbles} onChange={setJumbles} />
        <Check label="Word bank" checked={bank} onChange={setBank} />
      </div>
      <Failure of={sheet} />
      <article class="sheet">
        <header>
          <h1>{title}</h1>
          <p>
            <span>Name</span> <span>Date</span>
          </p>
        </header>
        <p>Work out each word, and write one letter in each box.</p>
        {bank && <p class="bank">{words.toSorted(new Intl.Collator(set.lang).compare).join(" · ")}</p>}
        <ol lang={set.lang}>
          {questions.slice(0, drawn).map((question) => (
            <Item key={question.answer} question={question} jumbled={jumbles || !question.clue} />
          ))}
        </ol>
      </article>
      <article class="sheet key-sheet">
        <header>
          <h2>{title}: key</h2>
        </header>
        <ol lang={set.lang}>
          {questions.map(({ answer }) => (
            <li key={answer}>{answer}</li>
          ))}
        </ol>
      </article>
    </div>
  );
}

function Item({ question: { clue, slots, jumble }, jumbled }: { question: Question; jumbled: boolean }): VNode {
  return (
    <li>
      {clue && <p>{clue}</p>}
      <div class="boxes">
        {splitAtSpaces(slots).map((word, place) => (
          <span key={place}>
            {word.map(({ text, shown }, at) => (shown ? <b key={at}>{text}</b> : <i key={at} />))}
          </span>
        ))}
        {jumbled && <small>{jumble.join(" ")}</small>}
      </div>
    </li>
  );
}
