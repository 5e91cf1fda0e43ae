// The look of every sheet: black on white, in the fonts that a computer already has.
import { CLUE_STYLES, type ClueStyle, COLUMN_GAP, LINE_HEIGHT, NUMBER_WIDTH } from "./clue-styles.ts";
import { MARGIN, PAGE_HEIGHT } from "./paper.ts";

const clueRule = ({ name, points, columns }: ClueStyle): string =>
  `.clues.${name} { font-size: ${points}pt; columns: ${columns}; }`;

/** A page is a column in which a grid starts at its least size, and grows into the room that the text leaves. */
export const SHEET_STYLE = `
@page { margin: ${MARGIN}mm; }
.page, .page * { box-sizing: border-box; margin: 0; padding: 0; }
.page { color: #000; background: #fff; font: 11pt/1.3 Helvetica, Arial, "Liberation Sans", sans-serif; overflow-wrap: anywhere; }
.page + .page { break-before: page; }
.page.fitted { display: flex; flex-direction: column; }
header { padding-bottom: 1mm; }
header > div { display: flex; gap: 6mm; align-items: baseline; justify-content: space-between; }
header small { flex: none; max-width: 40%; font-size: 9pt; }
h1 { font: bold 20pt/1.15 Georgia, "Times New Roman", serif; }
.page .name { margin-top: 5mm; font-size: 10pt; }
.name span { flex: 1; border-bottom: 0.25mm solid; }
.name span:first-child { flex: 2.5; }
.page .task { margin-top: 2.5mm; }
.page svg { display: block; flex: 1 0 auto; max-width: 100%; margin: 3mm auto; break-inside: avoid; direction: ltr; overflow: visible; }
svg rect, svg circle { fill: none; stroke: #000; stroke-width: 0.3; }
svg .block { fill: #000; }
svg .hole { fill: #bbb; stroke: none; }
svg .letters { font-size: 6.2px; text-anchor: middle; }
svg .numbers { font-size: 2.9px; }
svg .numbers.large { font-size: 4px; }
svg .numbers.mirrored { text-anchor: end; }
svg .filler { fill: #888; }
svg .found { font-weight: bold; }
ol, ul { list-style: none; }
li { break-inside: avoid; }
.numbered li { display: flex; gap: 2mm; padding-block: 0.5mm; }
.numbered li > b { flex: none; min-width: 1.5em; text-align: end; }
.numbered li > div { flex: 1; min-width: 0; }
.clues { column-gap: ${COLUMN_GAP}mm; line-height: ${LINE_HEIGHT}; }
${CLUE_STYLES.map(clueRule).join("\n")}
.clues h2 { margin-bottom: 0.3em; border-bottom: 0.3mm solid; font-size: 1.1em; break-after: avoid; }
.clues section + section h2 { margin-top: 0.6em; }
.clues .numbered li { gap: 0.5em; padding-block: 0.1em; }
.clues .numbered li > b { min-width: ${NUMBER_WIDTH - 0.5}em; }
.clues.side-by-side { display: grid; grid-template-columns: 1fr 1fr; }
.clues.side-by-side section h2 { margin-top: 0; }
.clues.run-in .numbered :is(li, div), .clues.run-in :is(h2, ol) { display: inline; padding: 0; border: 0; }
.clues.run-in :is(h2, li) { margin-inline-end: 0.5em; }
.clues.run-in b::after { content: "\\a0"; }
.clues.run-in h2 { text-decoration: underline; }
.clues.run-in section + section { margin-top: 0.4em; }
.clues.overleaf { break-before: page; }
.page .bank { display: flex; flex-wrap: wrap; gap: 0.5mm 6mm; justify-content: center; margin-block: 3mm; padding: 2mm 3mm; border: 0.25mm solid; border-radius: 2mm; break-inside: avoid; }
.page .words { padding-inline: 1px; }
.words { columns: 38mm; column-gap: 4mm; font-size: 12pt; line-height: 1.5; }
.words li { padding-inline-start: 1.3em; text-indent: -1.3em; break-inside: avoid; }
.words li::before { content: ""; display: inline-block; width: 0.7em; height: 0.7em; margin-inline-end: 0.5em; border: 0.2mm solid; }
.many { font-size: 9pt; line-height: 1.2; }
.words.many { columns: 27mm; column-gap: 2mm; font-size: 8.5pt; }
.page .bank.many { gap: 0 2.5mm; margin-block: 0 2mm; padding: 1mm 2mm; font-size: 7.5pt; }
.many li { padding-block: 0; }
.page .questions > li { align-items: center; padding-block: 1.2mm; border-bottom: 0.1mm solid #bbb; }
.questions > li > div { display: flex; flex-wrap: wrap; gap: 1mm 3mm; align-items: center; }
.questions p { flex: 1 1 50mm; font-size: 10pt; line-height: 1.1; }
.boxes { display: flex; flex-wrap: wrap; gap: 1mm 4mm; align-items: center; min-width: min(100mm, 100%); }
.boxes span { display: flex; flex-wrap: wrap; align-items: center; }
.page .boxes i { width: 7.5mm; height: 7.5mm; margin-inline-end: -1px; border: 1px solid; }
.page .boxes b { padding-inline: 1mm; }
.boxes small { font-size: 10pt; }
.page .answers { margin-top: 4mm; columns: 50mm; }
.page .notes { margin-top: 3mm; font-size: 9pt; }
@media print { .page.fitted { min-height: ${PAGE_HEIGHT}mm; } }
@media screen {
  .page { max-width: 210mm; margin: 0 auto 8mm; padding: min(15mm, 4vw); border: 1px solid #bbb; }
  .page .clues { columns: 40mm; font-size: 10.5pt; }
  .page svg { width: 100%; height: min(135mm, 85vw); }
}
`;
