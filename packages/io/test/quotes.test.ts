import fc from "fast-check";
import { expect, test } from "vitest";
import { quotedEnd } from "../src/text/quotes";
import { bytesOf } from "./support";

test("a text is cut at the first end of a row past a length, never at a quoted line break", () => {
  const cell = fc.constantFrom("a", "", '5"', '"a"', '"a\nb"', '"\n"', '"a"",\n"', '",a"""', '""', ' "a,\n"', '"a\n,"');
  const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { minLength: 1 });
  fc.assert(
    fc.property(rows, fc.nat(60), fc.constantFrom("", '"a",b', '"a\nb'), (all, least, unfinished) => {
      let text = "";
      const ends = all.map((row) => {
        text += `${row.join(",")}\n`;
        return text.length;
      });
      expect(quotedEnd(bytesOf(text + unfinished), least, 10, 44)).toBe(ends.find((end) => end > least) ?? ends.at(-1));
    }),
    { seed: 1, numRuns: 5000 },
  );
});
