import { Parser } from "htmlparser2";

export type Attributes = Readonly<Record<string, string | undefined>>;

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
export function walkXml(bytes: Uint8Array | undefined, { ignored = [], open, close, text }: XmlHandlers): void {
  const names: string[] = [];
  let ignoredDepth = 0;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = withoutPrefix(tag);
        names.push(name);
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
  parser.end(new TextDecoder().decode(bytes));
}
