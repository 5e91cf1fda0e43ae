import { DomHandler, Parser } from "htmlparser2";

/** No puzzle nests its elements this deep, and the parser's time grows with the square of the depth. */
const MAX_DEPTH = 100;

class ShallowHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH) throw new Error("its elements are nested too deep");
    super.onopentag(name, attributes);
  }
}

/** The tree of some HTML, or with `xmlMode` of some XML. */
export function parseMarkup(markup: string, xmlMode = false): DomHandler["root"] {
  const handler = new ShallowHandler();
  new Parser(handler, { xmlMode }).end(markup);
  return handler.root;
}
