const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row, from 0 to 9. */
function latinDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** The whole part of a number: plain, in threes, or in India's twos. */
function isWhole(digits: string, separator: string): boolean {
  return /^\d*$|^[1-9]\d{0,2}(_\d{3})+$|^[1-9]\d?(_\d{2})+_\d{3}$/.test(digits.replaceAll(separator, "_"));
}

/**
 * What a typed number can mean, wherever its writer is from: "3,5" is [3.5], "1 000" is [1000] and "abc" is [].
 * "1,500" is [1500, 1.5], and only its writer can say which.
 */
export function readNumber(typed: string): number[] {
  const text = typed
    .trim()
    .replace(/\p{Nd}/gu, latinDigit)
    .replace(/[−–－]/g, "-")
    .replace(/[，،]/g, ",")
    .replace(/[．。٫]/g, ".")
    .replace(/[\s'’٬]+/g, " ");
  const [, sign, digits, exponent = ""] = /^([-+]?) ?([\d., ]*\d[.,]?)(e[-+]?\d+)?$/i.exec(text) ?? [];
  if (!digits) return [];
  const readings = [".", ","].flatMap((point) => {
    const [whole = "", fraction = "", ...rest] = digits.split(point);
    const separators = exponent ? [" "] : [" ", point === "." ? "," : "."];
    const valid =
      rest.length === 0 && /^(\d{3} )*\d*$/.test(fraction) && separators.some((mark) => isWhole(whole, mark));
    return valid ? [Number(`${sign}0${whole.replace(/\D/g, "")}.${fraction.replaceAll(" ", "")}${exponent}`)] : [];
  });
  return [...new Set(readings)].filter(Number.isFinite).sort((a, b) => Math.abs(b) - Math.abs(a));
}
