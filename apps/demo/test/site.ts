import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { describeWith } from "../../../test/support/needs";
import { button, CHROMIUM, hostSite, launchChromium, settled } from "./browser.mjs";

/**
 * A suite in Chromium. `visit` opens the site as a new visitor, and fails the test on any error in the page or any
 * request that leaves the site.
 */
export function describeSite(title, body) {
  describeWith("Chromium on PATH", CHROMIUM, title, () => {
    let browser: Browser;
    let site: Awaited<ReturnType<typeof hostSite>>;
    beforeAll(async () => {
      [browser, site] = await Promise.all([launchChromium(), hostSite()]);
    });
    afterAll(async () => {
      await browser.close();
      site.stop();
    });
    body(async (url = site.url) => {
      const context = await browser.newContext({ viewport: { width: 1280, height: 900 } });
      context.setDefaultTimeout(60_000);
      const faults = [];
      const home = new URL(".", url).href;
      context.on(
        "request",
        (request) =>
          request
            .url()
            .replace(/^blob:.*/, home)
            .startsWith(home) || faults.push(request.url()),
      );
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
  });
}

export async function fitSample(page) {
  await button(page, "Fit the sample").click();
  await settled(page);
  return page;
}

/** Presses a button and saves what it downloads. */
export async function download(page, name, path) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await file.saveAs(path);
  return path;
}

export const field = (page, label) => page.getByLabel(label, { exact: true });

export async function type(page, label, text) {
  await field(page, label).fill(text);
  await field(page, label).press("Enter");
}

export const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`).innerText();

/** Polls, for what follows from a click after a redraw or a job. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

export async function editVariable(page, name) {
  await page.getByRole("navigation", { name: "Variables by IV" }).getByTitle(name, { exact: true }).click();
  await page.getByRole("heading", { name, exact: true }).waitFor();
  await page.getByRole("region", { name: "Bins" }).waitFor();
}

export const binLabels = (page) => page.getByRole("region", { name: "Bins" }).locator("td:first-child").allInnerTexts();

export const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
