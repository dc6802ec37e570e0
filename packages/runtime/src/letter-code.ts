// SAS has 27 special missing values, ._ and .A to .Z. As special codes, they are numbers that no column of loans holds.
const LETTERS = "_ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const FIRST_CODE = -999_999_999_999;

/** The code of a text such as `.A`. */
export function letterCode(text: string): number | undefined {
  const letter = /^\s*\.([a-z_])\s*$/i.exec(text)?.[1];
  return letter === undefined ? undefined : FIRST_CODE + LETTERS.indexOf(letter.toUpperCase());
}

export const isLetterCode = (code: number): boolean => LETTERS[code - FIRST_CODE] !== undefined;

/** A special code as it is written: `.A`, or `-9`. */
export const codeText = (code: number): string =>
  isLetterCode(code) ? `.${LETTERS[code - FIRST_CODE]}` : String(code);
