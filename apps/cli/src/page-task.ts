// Pages are drawn on a worker, which loads the chart libraries while the calling thread does the job.
import type { DevelopedCard } from "@scorecard/card";
import type { HistoryFindings } from "@scorecard/card/history";
import type { Progress, Task } from "@scorecard/numerics";
import type { reportHtml } from "@scorecard/report";
import type { Session } from "./command";

/** Loads the chart libraries and runs them once, which is most of the time that a page takes. */
export const loadCharts: Task<undefined, Promise<void>> = {
  name: "pages/loadCharts",
  start: () => async () => {
    const { loadDraw, vintageChart } = await import("@scorecard/report/history");
    (await loadDraw())(vintageChart("", [{ cohort: 0, accounts: 2, everBad: [0, 1] }], "", 1));
  },
};

export const historyPage: Task<HistoryFindings, Promise<string>> = {
  name: "pages/historyPage",
  start: (findings) => async () => (await import("@scorecard/report/history")).historyHtml(findings),
};

export const reportPage: Task<{ developed: DevelopedCard; run: Parameters<typeof reportHtml>[1] }, Promise<string>> = {
  name: "pages/reportPage",
  start:
    ({ developed, run }) =>
    async () =>
      (await import("@scorecard/report")).reportHtml(developed, run),
};

export const drawOnWorker = async <I>({ pool }: Session, page: Task<I, Promise<string>>, input: I): Promise<string> =>
  (await pool.map(page, input, 1, { onWorkers: true }))[0];

/** A session whose worker gets ready to draw once the data is read. A failure recurs when it draws. */
export function readyToDraw(session: Session): Session {
  let isLoading = session.pool.threads === 1;
  function onProgress(progress: Progress): void {
    session.onProgress(progress);
    if (isLoading || progress.done < progress.total) return;
    isLoading = true;
    session.pool.map(loadCharts, undefined, 1, { onWorkers: true }).catch(() => {});
  }
  return { ...session, onProgress };
}
