import { printable } from "../../base/printable.ts";
import { print, printAll } from "../output.ts";

/** How a search's results are written in a pipe: as `{"name": [...], "count": N}`, or a line each. */
export type Format<Result> =
  { readonly name: string; toJson(result: Result): unknown } | { toLine(result: Result): string };

/** Writes results as they are found, since there may be billions, and gives their number. */
export async function streamResults<Result>(
  batches: Iterable<Iterable<Result>>,
  format: Format<Result>,
): Promise<number> {
  let count = 0;
  function* pieces(batch: Iterable<Result>): Generator<string> {
    for (const result of batch) {
      if ("toLine" in format) yield `${format.toLine(result)}\n`;
      else yield (count > 0 ? "," : "") + printable(JSON.stringify(format.toJson(result)));
      count++;
    }
  }
  if ("name" in format) await printAll([`{"${format.name}":[`], "");
  for (const batch of batches) {
    await printAll(pieces(batch), "");
    // A closed pipe is reported by an event, which needs a turn of the loop.
    await new Promise(setImmediate);
  }
  if ("name" in format) print(`],"count":${count}}`);
  return count;
}
