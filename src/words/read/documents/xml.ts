import { Parser } from "htmlparser2";
import { WordwrightError } from "../../../base/errors.ts";
import { checkNesting } from "../limits.ts";

export type Attributes = Readonly<Record<string, string | undefined>>;

/** An XML file in an archive. */
export interface Part {
  readonly bytes: Uint8Array;
  /** What messages call the archive. */
  readonly fileName: string;
}

export interface XmlHandlers {
  /** Elements whose contents are passed over. */
  readonly ignored?: readonly string[];
  open?(name: string, attributes: Attributes): void;
  close?(name: string): void;
  /** `parent` is the name of the element that holds the text. */
  text?(text: string, parent: string): void;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Walks through an XML file. Names lose their namespace prefix, which differs from program to program. */
export function walkXml(part: Part | undefined, { ignored = [], open, close, text }: XmlHandlers): void {
  if (!part) return;
  const names: string[] = [];
  let ignoredDepth = 0;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = withoutPrefix(tag);
        checkNesting(names.push(name), part.fileName);
        if (ignoredDepth > 0 || ignored.includes(name)) ignoredDepth++;
        else
          open?.(
            name,
            Object.fromEntries(Object.entries(attributes).map(([key, value]) => [withoutPrefix(key), value])),
          );
      },
      onclosetag() {
        const name = names.pop() ?? "";
        if (ignoredDepth > 0) ignoredDepth--;
        else close?.(name);
      },
      ontext: (piece) => ignoredDepth === 0 && text?.(piece, names.at(-1) ?? ""),
    },
    { xmlMode: true },
  );
  parser.write(new TextDecoder().decode(part.bytes));
  if (names.length > 0) throw new WordwrightError("not-text", `${part.fileName} is damaged: its text is cut short.`);
  parser.end();
}
