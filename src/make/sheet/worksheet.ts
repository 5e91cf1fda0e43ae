import { directionOf } from "../text-direction.ts";
import { wordingOf } from "../wording.ts";
import type { Question } from "../worksheet.ts";
import { type Html, html } from "./html.ts";
import { makeSheet, numberedItem, type Sheet, type SheetOptions, wordList } from "./sheet.ts";

interface WorksheetOptions extends SheetOptions {
  /** Whether a question that has a clue also shows its letters, jumbled. One that has none always does. */
  readonly jumbles?: boolean;
  /** Whether to list the answers for the pupil. */
  readonly bank?: boolean;
}

export function worksheetSheet(questions: readonly Question[], options: WorksheetOptions): Sheet {
  const { lang, bank, jumbles = true } = options;
  const answers = questions.map(({ answer }) => answer);
  const items = questions.map(({ answer, clue, slots, jumble }, at) => {
    const help = (jumbles || !clue) && html`<small>${jumble.join(" ")}</small>`;
    return numberedItem(
      at + 1,
      clue || answer,
      html`<p>${clue}</p><div class="boxes" dir="${directionOf(answer)}">${drawBoxes(slots)}${help}</div>`,
    );
  });
  const puzzle = html`${bank && wordList("bank", answers, lang)}<ol class="numbered questions" lang="${lang}">${items}</ol>`;
  const key = html`<ol class="numbered answers" lang="${lang}" dir="${directionOf(answers.join())}">${answers.map((answer, at) => numberedItem(at + 1, answer))}</ol>`;
  return makeSheet({ kind: "worksheet", task: wordingOf(lang).worksheetTask, puzzle, key }, options);
}

/** Each word of a phrase is a group of its own, so that a line breaks between words. */
function drawBoxes(slots: Question["slots"]): Html {
  const boxes = slots.map(({ text, shown }) => {
    if (text === " ") return html`</span><span>`;
    return shown ? html`<b>${text}</b>` : html`<i></i>`;
  });
  return html`<span>${boxes}</span>`;
}
