const NUMBER = /^[-+−]?([\d０-９][\d０-９.,．'’\u00a0\u202f ]*|[.,]\d+)(e[-+]?\d+)?%?$/i;
/** What programs write where a number is missing. */
const MISSING = /^(n\/a|nan|null|-?inf|-?infinity|#[a-z/0]+[!?]?|[-–—?])$/i;

export function isNumber(cell: string): boolean {
  return NUMBER.test(cell);
}

/** Whether a cell could stand in a column of numbers. */
export function isNumberOrMissing(cell: string): boolean {
  return isNumber(cell) || MISSING.test(cell);
}

/** Whether these numbers count rows: most are one more than the last, and none falls but to start again. */
export function isNumbering(numbers: readonly number[]): boolean {
  if (numbers.length === 1) return numbers[0] === 1;
  const steps = numbers.slice(1).map((number, at) => (number <= 1 ? 1 : number - numbers[at]));
  const ones = steps.filter((step) => step === 1).length;
  const rising = steps.filter((step) => step > 0).length;
  return new Set(numbers).size > 1 && 2 * ones >= steps.length && rising >= 0.9 * steps.length;
}

/** The decimal mark that a number shows, if it shows one. `1,234` could have either. */
function decimalMarkOf(number: string): string | undefined {
  const marks = number.match(/[.,]/g);
  if (!marks) return undefined;
  if (!/^[-+]?[1-9]\d{0,2}([.,]\d{3})+$/.test(number) || marks[0] !== marks.at(-1)) return marks.at(-1);
  return marks.length > 1 ? { ".": ",", ",": "." }[marks[0]] : undefined;
}

/** Reads the numbers of one column. `1,234` is a thousand and more unless the sample has decimal commas. */
export function numberReader(sample: readonly string[]): (cell: string) => number | undefined {
  const bare = (cell: string): string =>
    cell
      .normalize("NFKC")
      .replace("−", "-")
      .replace(/['’%\s]/g, "");
  const usualMark = sample.filter(isNumber).map(bare).map(decimalMarkOf).find(Boolean);
  return (cell) => {
    // Most decimals need no thought, and there may be millions.
    if (usualMark === "." && /^-?\d+\.\d+$/.test(cell)) return Number(cell);
    if (!isNumber(cell)) return undefined;
    const number = bare(cell);
    const mark = decimalMarkOf(number) ?? usualMark;
    const value = Number(number.replace(/[.,]/g, (each) => (each === mark ? "." : "")));
    return Number.isFinite(value) ? value : undefined;
  };
}
