import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../base/phrases.ts";
import { type Correction, type Note, type ReadingChoice, ROLES, type Role } from "../../words/read/reading.ts";
import { VERBATIM } from "../parts/fields.tsx";
import type { Preview, PreviewRow } from "./preview.ts";
import { SkippedList } from "./skipped.tsx";

const FIRST_ROWS = 6;
const MORE_ROWS = 30;
const ROLE_NAMES: Readonly<Record<Role, string>> = { word: "Word", hint: "Hint", score: "Score", skip: "Leave out" };

interface Props {
  readonly preview: Preview;
  readonly corrections: readonly Correction[];
  /** Only the rows that hold this text are shown. */
  readonly search: string;
  onSearch(text: string): void;
  onChoose(choice: ReadingChoice): void;
  onCorrect(correction: Correction): void;
  /** Set once the user has changed the reading. */
  readonly onReset?: () => void;
}

/** How a list will be read, with the means to change that. */
export function ListPreview(props: Props): VNode {
  const { format, count, notes, words, rowCount, rows, skipped } = props.preview;
  return (
    <section class="stack preview" aria-label="Preview">
      <p>
        <strong>{counted(count, format === "hunspell" ? "dictionary word" : "word")} found</strong>
        {words.length > 0 && `: ${words.join(", ")}${count > words.length ? "…" : ""}`}
      </p>
      {notes.map((note) => (
        <NoteLine key={note.message} note={note} onChoose={props.onChoose} />
      ))}
      {(rowCount > MORE_ROWS || props.search !== "") && (
        <label class="field">
          <span>Find a row</span>
          <input
            type="search"
            {...VERBATIM}
            value={props.search}
            onInput={({ currentTarget }) => props.onSearch(currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
        </label>
      )}
      {rows.count > 0 ? <Table {...props} /> : rowCount > 0 && <p>No row holds that.</p>}
      {props.onReset && (
        <p>
          <button type="button" class="link" onClick={props.onReset}>
            Undo my changes
          </button>
        </p>
      )}
      <SkippedList skipped={skipped} />
    </section>
  );
}

function NoteLine({ note: { message, otherwise }, onChoose }: { note: Note } & Pick<Props, "onChoose">): VNode {
  if (!otherwise) return <p class="doubt">{message}</p>;
  const { when, ...choice } = otherwise;
  return (
    <p class="doubt">
      {message}{" "}
      <button type="button" class="link" onClick={() => onChoose(choice)}>
        {when}, read it that way
      </button>
    </p>
  );
}

/** One column always holds the words, so the last such column swaps roles with another. */
function withRole(columns: readonly Role[], column: number, role: Role): Role[] {
  const changed = columns.with(column, role);
  if (changed.includes("word")) return changed;
  const other = columns.includes(role) ? columns.indexOf(role) : (column + 1) % columns.length;
  return changed.with(other, "word");
}

function Table(props: Props): VNode {
  const { columns, rows } = props.preview;
  const [limit, setLimit] = useState(FIRST_ROWS);
  const shown = rows.first.slice(0, limit);
  return (
    <>
      <div class="preview-scroll">
        <table>
          <thead>
            <tr>
              <th scope="col">Use</th>
              {columns.map((role, at) => (
                <th key={at} scope="col">
                  {columns.length === 1 ? (
                    ROLE_NAMES.word
                  ) : (
                    <select
                      aria-label={`Column ${at + 1}`}
                      value={role}
                      onChange={({ currentTarget }) =>
                        props.onChoose({ columns: withRole(columns, at, ROLES[currentTarget.selectedIndex]) })
                      }
                    >
                      {ROLES.map((each) => (
                        <option key={each} value={each}>
                          {ROLE_NAMES[each]}
                        </option>
                      ))}
                    </select>
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row, at) => (
              <Row key={at} row={row} {...props} />
            ))}
          </tbody>
        </table>
      </div>
      {shown.length < rows.count && (
        <p>
          <small>
            The first {shown.length} of {counted(rows.count, "row")}.
          </small>{" "}
          {shown.length < rows.first.length && (
            <button type="button" class="link" onClick={() => setLimit(limit + MORE_ROWS)}>
              Show more rows
            </button>
          )}
        </p>
      )}
    </>
  );
}

function Row({ row: { line, cells, reason }, preview, corrections, onCorrect }: Props & { row: PreviewRow }): VNode {
  const correctionOf = (text: string): Correction =>
    corrections.find((each) => each.line === line && each.text === text) ?? { line, text };
  const first = correctionOf(cells.find(({ text }) => text !== "")?.text ?? "");
  const isKept = first.keep ?? !reason;
  return (
    <tr class={isKept ? "" : "left-out"}>
      <td>
        <input
          type="checkbox"
          aria-label={`Use ${first.text}`}
          checked={isKept}
          onChange={() => onCorrect({ ...first, keep: !isKept })}
        />
      </td>
      {preview.columns.map((role, at) => {
        const { text = "", word = "" } = cells[at] ?? {};
        return (
          <td key={at} class={role}>
            {role === "word" && isKept && text !== "" ? (
              <input
                type="text"
                {...VERBATIM}
                aria-label={`Word ${at + 1} of line ${line}`}
                value={correctionOf(text).word ?? word}
                onInput={({ currentTarget }) => onCorrect({ ...correctionOf(text), word: currentTarget.value })}
              />
            ) : (
              text
            )}
          </td>
        );
      })}
    </tr>
  );
}
