import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { inBrowser } from './browser.fixture';

async function bundled(example) {
  const entry = fileURLToPath(new URL(`../../../examples/${example}/src/index.ts`, import.meta.url));
  return (await build({ entryPoints: [entry], bundle: true, format: 'esm', write: false })).outputFiles[0].text;
}

const redline = await bundled('redline');

/** Answers with whatever `code()` gives at the time, to be cached for a day. Without any, it hangs. */
async function serve(code) {
  const headers = { 'access-control-allow-origin': '*', 'cache-control': 'max-age=86400' };
  const server = createServer((_, response) => code() && response.writeHead(200, headers).end(code()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/plugin.js`;
}

const faulty = (rest) =>
  `export default { id: 'faulty', version: '1', apiVersion: 1, name: '<b>Faulty</b>', schemas: { vehicle: {} }, gap: { min: 0, max: 4 }, ${rest} };`;

async function add({ page, fromMenu, button, see }, { url, code }) {
  await fromMenu('Add a ruleset');
  await see('This runs someone else’s code.');
  if (url) await page.getByLabel('From a URL').fill(url);
  else
    await page
      .getByLabel('Or from a file')
      .setInputFiles({ name: 'plugin.js', mimeType: 'text/plain', buffer: Buffer.from(code) });
  await button('Run its code and switch to it').click();
}

inBrowser('an outside ruleset', (open) => {
  test.each(['file', 'URL'])(
    'from a %s gets odds, advice and a reload, which asks before running it again',
    async (source) => {
      const url = source === 'URL' ? await serve(() => redline) : undefined;
      const table = await open({ allowed: url ? [url] : [] });
      const { page, button, see, stored, requests } = table;
      await add(table, { url, code: redline });
      await see('Switched to Redline.');
      await button('Play round 1').click();
      await button('Advice').click();
      await button(/^Floor it.*Wins \d+%/).waitFor();
      await button('These rules').click();
      await see('When it ends under Redline');
      const before = await stored();
      requests.length = 0;
      await page.reload();
      await see('waiting for its ruleset');
      expect(requests.filter((asked) => asked.startsWith('blob:') || asked.includes('plugin.js'))).toEqual([]);
      await button('Run the code and resume').click();
      await see('The stored chase is open.');
      expect(await stored()).toEqual(before);
      await button('Play to end').click();
      await see('It ended in round');
    },
  );

  test('is replaced by its mended self, past the browser’s cache, and can be removed', async () => {
    let code = redline;
    const url = await serve(() => code);
    const table = await open({ allowed: [url] });
    const { page, button, fromMenu, see } = table;
    await add(table, { url });
    await see('Switched to Redline.');
    code = redline.replace('name: "Redline"', 'name: "Mended"');
    await add(table, { url });
    await see('Mended has been replaced.');
    await fromMenu('Add a ruleset');
    await button('Remove Mended').click();
    await see('Switched to The Electric State.');
    await expect.poll(() => page.locator('#ruleset option').count()).toBe(5);
  });

  test('shows progress at a URL that hangs, until that is cancelled', async () => {
    const url = await serve(() => undefined);
    const table = await open({ allowed: [url] });
    await add(table, { url });
    await table.page.getByRole('progressbar').waitFor();
    await table.button('Cancel').click();
    expect(await table.button('Run its code and switch to it').isEnabled()).toBe(true);
  });

  test('costs no chase, whether the page is reloaded or another tab plays on', async () => {
    const first = await open();
    await first.button('Play round 1').click();
    const second = await first.newTab();
    await add(first, { code: redline });
    await first.see('Switched to Redline.');
    const added = await first.stored();
    await second.see('waiting for its ruleset');
    await second.button('Undo').click();
    await first.page.reload();
    await first.see('waiting for its ruleset');
    expect(await first.allStored()).toEqual(expect.arrayContaining([await second.stored(), added]));
    expect((await second.stored()).ruleset.id).toBe('electric-state');
  });

  test('that cannot open the chase is turned down, and the working code stays stored with it', async () => {
    const table = await open();
    const { page, button, see } = table;
    await add(table, { code: redline });
    await see('Switched to Redline.');
    await add(table, {
      code: faulty("id: 'redline', schemas: { vehicle: { type: 'object', required: ['wings'] } }, playRound() {}"),
    });
    await page.getByRole('dialog').getByRole('alert').waitFor();
    await button('Close').click();
    await button('Discard it').click();
    await button('Play round 1').click();
    await page.reload();
    await button('Run the code and resume').click();
    await button(/^Floor it/).waitFor();
  });

  test('has its marks drawn and its cards asked for by name', async () => {
    const table = await open();
    const { page, button, see, group } = table;
    await add(table, { code: await bundled('last-exit') });
    await see('▲ Pothole');
    await group('Travelers').getByLabel('Real dice').check();
    await button('Play round 1').click();
    await page.getByLabel('The card').fill('queen of hearts');
    await button('Enter the card').click();
    await see('Queen of hearts');
  });

  test('may be house rules over one that ships', async () => {
    const table = await open();
    await add(table, { code: await bundled('nitro') });
    await table.see('Switched to Percentile with nitro.');
    await table.button('Play round 1').click();
    await table.button(/^Hit the nitro/).click();
    expect(await table.log()).toContain('Nitro shots 2 → 1');
  });

  test('is never loaded by a file that names it', async () => {
    const url = await serve(() => redline);
    const { upload, see } = await open();
    await upload('chase.yaml', `ruleset: ${url}\nvehicles: []`);
    await see('which has not been added');
  });

  test.each([
    ['The plugin plugin.js could not be loaded', 'export default {'],
    ['The plugin plugin.js is not a chasekit ruleset', 'export const x = 1;'],
    ['"faulty" has apiVersion 2', faulty('apiVersion: 2')],
    ['examples', faulty('examples: 3, playRound() {}')],
    ['has the id "nova", which another ruleset already has', faulty("id: 'nova', playRound() {}")],
  ])('is refused: %s', async (message, code) => {
    const table = await open();
    await add(table, { code });
    await table.see(message);
    await table.button('Close').click();
    await table.button('Discard it').click();
    expect(await table.page.getByLabel('Ruleset', { exact: true }).inputValue()).toBe('electric-state');
  });

  test.each([
    ['mid-round', "playRound() { throw new Error('<i>boom</i>'); }"],
    [
      'in a chance',
      "playRound({ vehicles }, table) { table.turn({ vehicle: vehicles[0], key: 'x', options: [{ id: 'a', chance() { throw new Error('<i>boom</i>'); } }] }); }",
    ],
  ])('that throws %s is named, as text, and the chase survives', async (_, rules) => {
    const table = await open();
    const { page, button, see, switchTo } = table;
    await add(table, { code: faulty(rules) });
    await see('Switched to <b>Faulty</b>.');
    await button('Play round 1').click();
    await see('The ruleset "faulty" failed: <i>boom</i>');
    await switchTo('Nova');
    await page.getByRole('heading', { name: 'Out of the desert town' }).waitFor();
    await button('Play round 1').waitFor();
  });
});
