import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The first of these programs on the PATH. Without any, CI fails and other runs say what they skip. */
export function browserNamed(...names) {
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(isExecutable);
  if (found) return found;
  if (process.env.CHASEKIT_REQUIRE_BROWSER) throw new Error(`${names[0]} is required, but is not on PATH.`);
  process.stderr.write(`${names[0]} is not on PATH, so its tests are skipped.\n`);
}

export const serveSite = () =>
  preview({
    root: fileURLToPath(new URL('..', import.meta.url)),
    preview: { host: '127.0.0.1', port: 0 },
    logLevel: 'silent',
  });

const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

/** What the database holds, by key. */
const storedIn = (page) =>
  page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('chasekit'));
    const store = database.transaction('chases').objectStore('chases');
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
    database.close();
    return Object.fromEntries(keys.map((key, place) => [key, values[place]]));
  });

/** What a referee does on a page. */
function handsOn(page) {
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  const see = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
  const upload = (name, content) =>
    page
      .getByLabel('Scenario or save file')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  return {
    page,
    button,
    see,
    upload,
    field: (label, within = page.getByRole('dialog')) =>
      within.getByLabel(label, { exact: true }).filter({ visible: true }),
    group: (name) => page.getByRole('group', { name, exact: true }),
    unfold: (summary, within = page) => within.locator('summary').getByText(summary, { exact: true }).first().click(),
    async fromMenu(name) {
      await button('More').click();
      await button(name).click();
    },
    async load(content) {
      await upload('chase.yaml', content);
      await see('Opened chase.yaml');
      await button('Dismiss').click();
    },
    log: () => page.getByRole('log').innerText(),
    /** The save of the tab's own chase. */
    stored: async () => (await storedIn(page))[await page.evaluate(() => sessionStorage.getItem('chasekit.open'))].save,
    allStored: async () => Object.values(await storedIn(page)).map(({ save }) => save),
    isInView: (locator) =>
      locator.evaluate((element) => {
        const { top, bottom, left, width } = element.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
      }),
    async switchTo(label) {
      await page.getByLabel('Ruleset', { exact: true }).selectOption({ label });
      await see(`Switched to ${label}.`);
    },
    async download(click) {
      const [download] = await Promise.all([page.waitForEvent('download'), click()]);
      return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    },
  };
}

/** Tests of the built site. `open` gives a page that must raise no error and ask no host that the test has not named. */
export function inBrowser(title, tests) {
  const executablePath = browserNamed('chromium', 'chromium-browser');
  describe.runIf(executablePath)(title, () => {
    const running = {};
    beforeAll(async () => {
      running.server = await serveSite();
      running.browser = await chromium.launch({ executablePath, args: OFFLINE });
    });
    afterAll(() => Promise.all([running.browser?.close(), running.server?.close()]));

    tests(async ({ allowed = [], before, ...options } = {}) => {
      const [url] = running.server.resolvedUrls.local;
      const context = await running.browser.newContext(options);
      const faults = [];
      const requests = [];
      context.setDefaultTimeout(180_000);
      context.on('weberror', (fault) => faults.push(fault.error().message));
      context.on('request', (request) => requests.push(request.url()));
      if (before) await context.addInitScript(before);
      onTestFinished(async () => {
        await context.close();
        const strays = requests.filter(
          (asked) => ![url, 'blob:', 'data:', ...allowed].some((start) => asked.startsWith(start)),
        );
        expect([...faults, ...strays]).toEqual([]);
      });
      const newTab = async () => {
        const page = await context.newPage();
        await page.goto(url);
        await page.getByRole('button', { name: 'Overrule…' }).waitFor();
        return { ...handsOn(page), requests, newTab };
      };
      return newTab();
    });
  });
}
