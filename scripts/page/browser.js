// A server with the invented events, and Chromium tabs that fail a test on any error or foreign request.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { buildEvents, LAUNCHER } from "./events.js";

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

function address(server) {
  return new Promise((resolve, reject) => {
    let said = "";
    server.stderr.on("data", (chunk) => {
      said += chunk;
      const found = said.match(/Serving (http:\/\/[\d.:]+)\D/);
      if (found) resolve(found[1]);
    });
    server.on("exit", () => reject(new Error(`The server stopped: ${said}`)));
  });
}

export async function startSite() {
  const folder = await mkdtemp(join(tmpdir(), "hinterland-page-"));
  await buildEvents(folder);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const server = spawn(LAUNCHER, ["serve", "--port", "0", "--data", join(folder, "data")]);
  process.on("exit", () => server.kill());
  const origin = await address(server);

  /** `prepare` may stand in for answers of the server. `expected` matches console errors that the test provokes. */
  async function open(test, url, { prepare, expected, ...options } = {}) {
    const context = await browser.newContext({
      locale: "en-GB",
      timezoneId: "Asia/Tokyo",
      baseURL: origin,
      ...options,
    });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    const own = url.startsWith("file:") ? url.split("?")[0] : `${origin}/`;
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (line) => {
      if (["error", "warning"].includes(line.type()) && !expected?.test(line.text())) faults.push(line.text());
    });
    await context.route(
      (target) => !target.href.startsWith(own),
      (route) => {
        faults.push(`A request for ${route.request().url()}`);
        return route.abort();
      },
    );
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await prepare?.(page);
    await page.goto(url);
    await settled(page);
    return page;
  }

  return {
    folder,
    open,
    ask: async (path) => (await fetch(origin + path)).json(),
    stop: async () => {
      server.kill();
      await browser.close();
      await rm(folder, { recursive: true, maxRetries: 3 });
    },
  };
}

export function texts(page) {
  return page.locator(".card .text").allTextContents();
}

export function settled(page) {
  return page.locator('#page[aria-busy="false"]').waitFor();
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}

export async function assertFits(page) {
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
    0,
  );
  assert.doesNotMatch(await page.locator("#page").innerHTML(), /NaN|undefined|\[object|Infinity/);
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFile(await download.path(), "utf8");
}
