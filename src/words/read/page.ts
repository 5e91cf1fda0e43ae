import { Parser } from "htmlparser2";

const UNSEEN = new Set(["script", "style", "template", "title", "svg"]);
/** Elements that can stand inside a sentence. Any other ends one. */
const INLINE = new Set("a abbr b cite code em font i mark q small span strong sub sup time u wbr".split(" "));

/** What a reader sees of an HTML page. Any other text is given back as it is. */
export function textOfPage(source: string): string {
  if (!/^\s*<(?:[!?]|html|head|body|div|p>|h1)/i.test(source)) return source;
  let text = "";
  let unseen = 0;
  const onTag = (name: string, depth: number): void => {
    if (UNSEEN.has(name)) unseen += depth;
    if (!INLINE.has(name)) text += name === "br" ? " " : "\n\n";
  };
  new Parser({
    onopentagname: (name) => onTag(name, 1),
    onclosetag: (name) => onTag(name, -1),
    ontext: (piece) => {
      if (unseen === 0) text += piece;
    },
  }).end(source);
  return text;
}
