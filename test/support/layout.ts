import { pathToFileURL } from "node:url";

/** Runs in the page: text that is cut off or lies on other text, and anything wider than the page. */
function layoutFaults() {
  const faults = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`the page is ${scrollWidth} wide in ${clientWidth}`);
  for (const box of document.querySelectorAll(".scroll, .figures div")) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`too wide: ${box.textContent.slice(0, 60)}`);
  }
  for (const svg of document.querySelectorAll("svg")) {
    const frame = svg.getBoundingClientRect();
    const texts = [...svg.querySelectorAll("text")].map((node) => [node.textContent, node.getBoundingClientRect()]);
    const where = svg.getAttribute("aria-label");
    for (const [i, [text, a]] of texts.entries()) {
      const beyond = Math.max(frame.left - a.left, a.right - frame.right, frame.top - a.top, a.bottom - frame.bottom);
      if (beyond > 1.5) faults.push(`clipped in ${where}: ${text}`);
      for (const [other, b] of texts.slice(0, i)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 0.5 && down > 2) faults.push(`overlap in ${where}: ${text} and ${other}`);
      }
    }
  }
  return faults;
}

/** Opens a file, and gives its requests and its faults of layout on a screen and at the width of A4. */
export async function inspectPage(browser, path) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
  const url = pathToFileURL(path).href;
  const requests = [];
  page.on("request", (request) => request.url() !== url && requests.push(request.url()));
  await page.goto(url);
  const onScreen = await page.evaluate(layoutFaults);
  await page.setViewportSize({ width: 695, height: 1000 });
  await page.emulateMedia({ media: "print" });
  const inPrint = await page.evaluate(layoutFaults);
  return { page, requests, faults: [...onScreen, ...inPrint.map((fault) => `in print, ${fault}`)] };
}
