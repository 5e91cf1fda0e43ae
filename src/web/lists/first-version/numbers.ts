const NUMBER = /^[-+]?(\d[\d.,'’\u00a0\u202f ]*|[.,]\d+)(e[-+]?\d+)?%?$/i;
const GROUPED = /^[-+]?(0|[1-9]\d{0,2}([.,]\d{3})*)$/;

export function isNumber(cell: string): boolean {
  return NUMBER.test(cell);
}

/**
 * Reads the numbers of one column. `1,234` is a thousand and more only if the whole sample is grouped like that.
 * Otherwise the last point or comma is the decimal mark.
 */
export function numberReader(sample: readonly string[]): (cell: string) => number | undefined {
  const grouped = sample.every((cell) => GROUPED.test(cell));
  return (cell) => {
    if (!isNumber(cell)) return undefined;
    const digits = cell.replace(/['’%\s]/g, "");
    const whole = GROUPED.test(digits) && (grouped || /[.,].*[.,]/.test(digits));
    const value = Number(whole ? digits.replace(/[.,]/g, "") : digits.replace(/[.,](?=.*[.,])/g, "").replace(",", "."));
    return Number.isFinite(value) ? value : undefined;
  };
}
