import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { browserNamed, serveSite } from './browser.fixture';

const executablePath = browserNamed('firefox-esr', 'firefox');

// Playwright cannot drive a stock Firefox.
test.runIf(executablePath)(
  'Firefox sets up a chase, switches it, gives odds, resumes, exports and imports it',
  async () => {
    const server = await serveSite();
    const downloads = mkdtempSync(join(tmpdir(), 'chasekit-'));
    const extraPrefsFirefox = { 'browser.download.folderList': 2, 'browser.download.dir': downloads };
    const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000, extraPrefsFirefox });
    onTestFinished(async () => {
      await Promise.all([browser.close(), server.close()]);
      rmSync(downloads, { recursive: true });
    });
    const page = await browser.newPage();
    const faults = [];
    page.setDefaultTimeout(180_000);
    page.on('pageerror', (error) => faults.push(error.message));
    const see = (text) => page.waitForFunction((wanted) => document.body.textContent.includes(wanted), {}, text);
    const press = (label) => page.locator(`::-p-xpath(//button[normalize-space()="${label}"])`).click();

    await page.goto(server.resolvedUrls.local[0]);
    for (const label of ['New chase', 'Add a pursuer', 'Start the chase']) await press(label);
    await page.select('#ruleset', 'percentile');
    await see('Switched to Percentile.');
    await press('These rules');
    await see('When it ends under Percentile');
    await press('Play round 1');
    await page.reload();
    await see('The rules switch');
    for (const label of ['More', 'Export the scenario', 'Play to end']) await press(label);
    await see('It ended in round');
    for (const label of ['More', 'Export a save']) await press(label);
    for (const [name, shown] of [
      ['a-new-chase.json', 'Play round 1'],
      ['a-new-chase.chase.json', 'It ended in round'],
    ]) {
      const file = join(downloads, name);
      await expect.poll(() => JSON.parse(readFileSync(file, 'utf8')), { timeout: 60_000 }).toHaveProperty('ruleset');
      await (await page.$('input[type=file]')).uploadFile(file);
      await see(`Opened ${name}.`);
      await see(shown);
    }
    expect([await page.$$eval('.lane', (lanes) => lanes.length), faults]).toEqual([3, []]);
  },
);
