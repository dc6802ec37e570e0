import { CHART_STYLES, type Chart, loadDraw } from "@scorecard/report";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

const TALLEST = 320;

const draw = await loadDraw();

document.head.prepend(Object.assign(document.createElement("style"), { textContent: CHART_STYLES }));

/** A chart of one panel is drawn at the width that it has, so that its text keeps its size. */
function atWidth(chart: Chart, width: number): Chart {
  if (chart.panels.length > 1) return chart;
  const [{ height = TALLEST, marginLeft = 40 }] = chart.panels;
  const size = { width, height: Math.min(height, TALLEST), marginLeft: Math.min(marginLeft, 96) };
  return { ...chart, panels: [{ ...chart.panels[0], ...size }] };
}

/** One of the report's charts. It is drawn again only when `from` or its width changes. */
export function Drawn<T>({ from, chart, caption }: { from: T; chart: (from: T) => Chart; caption?: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.round(entry.contentRect.width)));
    observer.observe(box.current as Element);
    return () => observer.disconnect();
  }, []);
  // A chart depends on its data alone.
  const markup = useMemo(
    () => (width > 0 ? String(draw(atWidth(chart(from), width), { caption })) : ""),
    [from, width],
  );
  // The report escapes all text in its markup.
  return <div ref={box} class="drawn" dangerouslySetInnerHTML={{ __html: markup }} />;
}
