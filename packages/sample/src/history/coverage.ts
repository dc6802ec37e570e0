// A characteristic that the start of the file cuts short would mean one thing in development and another in use.
import { counted, optionName } from "@scorecard/runtime";
import { rowsWhere } from "@scorecard/table";
import { fromPoints } from "./cases";
import type { History } from "./history";
import { FEWEST_ACCOUNTS } from "./warnings";

/** The characteristics that a history can give in full at every one of its observation points. */
export interface Coverage {
  readonly spans: readonly number[];
  /** Whether the accounts' ages are known. */
  readonly hasAges: boolean;
  readonly notes: readonly string[];
}

export function coverageOf({ accounts, options, points }: History): Coverage {
  const asked = [...new Set(options.lookback)];
  if (points.length === 0) return { spans: asked, hasAges: true, notes: [] };
  const { first, firstSteps, calendar } = accounts;
  const held = points[0] - first + 1;
  const tooLong = asked.filter((span) => span > held);
  const { count, account } = fromPoints(accounts, [points[0]]);
  const fromStart = rowsWhere(count, (c) => firstSteps[account[c]] === first).length;
  const hasAges = options.opened !== undefined || fromStart <= Math.max(FEWEST_ACCOUNTS, count / 2);
  const notes = [
    tooLong.length > 0 &&
      `The history has only ${counted(held, calendar.unit)} up to ${calendar.label(points[0])}, so no characteristic looks back over ${tooLong.join(" or ")}.`,
    !hasAges &&
      `Most accounts start with the file, so their age is not known and periods_on_book is left out. To have it, give ${optionName("opened")}.`,
  ].filter((note) => typeof note === "string");
  return { spans: asked.filter((span) => span <= held), hasAges, notes };
}
