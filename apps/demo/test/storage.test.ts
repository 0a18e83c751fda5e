import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inBrowser } from './browser.fixture';

const DUEL = 'vehicles: [{ id: van, side: quarry }, { id: patrol, side: pursuer }]';

async function underWay(open, options) {
  const table = await open(options);
  await table.button('Play round 1').click();
  return { ...table, own: await table.stored() };
}

inBrowser('the referee’s chase', (open) => {
  test('outlives two switches and a new chase, in which Undo stays', async () => {
    const { switchTo, button, log, see } = await underWay(open);
    const before = await log();
    await switchTo('Nova');
    await switchTo('Percentile');
    await button('New chase').click();
    await button('Start the chase').click();
    await see('A new chase is ready.');
    expect(await button('Undo').isDisabled()).toBe(true);
    await button('Play round 1').click();
    await button('Take it back').click();
    await see('The stored chase is open.');
    for (const _ of ['Percentile', 'Nova']) await button('Undo').click();
    expect(await log()).toBe(before);
  });

  test('is one of any number, and goes only when it is removed', async () => {
    const { page, button, fromMenu, upload, see, allStored, own } = await underWay(open);
    for (let number = 1; number <= 40; number++) {
      await upload(`${number}.yaml`, `name: Chase ${number}\n${DUEL}`);
      await see(`Opened ${number}.yaml`);
    }
    await page.reload();
    await fromMenu('Recent chases');
    const seventh = page.getByRole('listitem').filter({ hasText: 'Chase 7 (' });
    await seventh.getByText('Remove…').click();
    await button('Remove it for good').click();
    await seventh.waitFor({ state: 'detached' });
    expect(await page.locator('.recent li').count()).toBe(40);
    expect(await allStored()).toContainEqual(own);
  });

  test('is what a new tab opens, after Take it back and after Resume', async () => {
    const { page, button, fromMenu, upload, see, newTab } = await underWay(open);
    const nameInNewTab = async () => {
      const tab = await newTab();
      return tab.page
        .locator('#chase-name')
        .innerText()
        .finally(() => tab.page.close());
    };
    await upload('later.yaml', `name: Later\n${DUEL}`);
    await button('Take it back').click();
    await see('The stored chase is open.');
    expect(await nameInNewTab()).toBe('Out of the desert town');
    await fromMenu('Recent chases');
    await page.getByRole('listitem').filter({ hasText: 'Later' }).getByText('Resume').click();
    await page.getByRole('heading', { name: 'Later' }).waitFor();
    expect(await nameInNewTab()).toBe('Later');
  });

  test('keeps its Redo when Real dice is ticked', async () => {
    const { button, group, log, see } = await underWay(open);
    await button('Play to end').click();
    await see('It ended in round');
    const ended = await log();
    await button('Undo').click();
    await group('Travelers').getByLabel('Real dice').check();
    await button('Redo').click();
    expect(await log()).toBe(ended);
  });

  test('says that it is not stored for as long as storage is full, and is stored once there is room', async () => {
    const before = () => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...given) {
        if (window.isFull) throw new DOMException('Full', 'QuotaExceededError');
        return put.apply(this, given);
      };
    };
    const { page, button, fromMenu, upload, see } = await underWay(open, { before });
    await page.evaluate(() => Object.assign(window, { isFull: true }).isFull);
    await upload('second.yaml', `name: Second\n${DUEL}`);
    await see('This chase is not stored.');
    await upload('third.yaml', `name: Third\n${DUEL}`);
    await see('An earlier chase is not stored either.');
    await fromMenu('Recent chases');
    await page
      .getByRole('listitem')
      .filter({ hasText: /Second.*Not stored/ })
      .waitFor();
    await button('Close').click();
    await page.evaluate(() => Object.assign(window, { isFull: false }).isFull);
    await button('Play round 1').click();
    await button('Try again').waitFor({ state: 'detached' });
    await page.reload();
    await fromMenu('Recent chases');
    await page.getByRole('listitem').filter({ hasText: 'Second' }).waitFor();
    expect(await page.locator('.recent li').count()).toBe(3);
  });

  test('says that it is not stored once another tab has removed it', async () => {
    const { newTab, button, see, allStored, own } = await underWay(open);
    const second = await newTab();
    await second.load(DUEL);
    await second.fromMenu('Recent chases');
    await second.page.getByRole('listitem').filter({ hasText: 'desert town' }).getByText('Remove…').click();
    await second.button('Remove it for good').click();
    await see('This chase is not stored.');
    await button('Try again').click();
    await expect.poll(allStored).toContainEqual(own);
  });

  test.each(['format-1', 'format-2'])(
    'is brought over, with its Redo, from what the release of %s kept',
    async (format) => {
      const { entries, onTheTable, titles } = JSON.parse(
        readFileSync(new URL(`fixtures/${format}.json`, import.meta.url)),
      );
      const { page, button, fromMenu, log } = await open();
      await page.evaluate((given) => void Object.assign(localStorage, given), entries);
      await page.reload();
      await page.getByRole('heading', { name: onTheTable.name }).waitFor();
      expect(await page.locator('.milestone').innerText()).toBe(onTheTable.round);
      expect(await button('Redo').isEnabled()).toBe(onTheTable.canRedo);
      expect(await log()).toMatch(/The rules switch.*Round 1.*initiative/s);
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
      await page.reload();
      await fromMenu('Recent chases');
      await expect.poll(() => page.locator('.recent strong').allInnerTexts()).toEqual(titles);
    },
  );

  test('comes back from Play to end in one Undo, and goes there again in one Redo', async () => {
    const { button, log, see, page } = await underWay(open);
    const before = await log();
    await button('Play to end').click();
    await see('It ended in round');
    const ended = await log();
    await button('Undo').click();
    expect(await log()).toBe(before);
    await page.reload();
    await button('Redo').click();
    expect(await log()).toBe(ended);
  });

  test('is shared by two tabs, so that an Undo in one can be redone in the other', async () => {
    const { newTab, button, log } = await underWay(open);
    const before = await log();
    await (await newTab()).button('Undo').click();
    await button('Play round 1').waitFor();
    await button('Redo').click();
    expect(await log()).toBe(before);
  });

  test('is followed by a second tab through a switch, and back', async () => {
    const { page, newTab, allStored } = await underWay(open);
    const rules = () => page.getByLabel('Ruleset', { exact: true }).inputValue();
    const second = await newTab();
    await second.switchTo('Nova');
    await expect.poll(rules).toBe('nova');
    await second.button('Take it back').click();
    await expect.poll(rules).toBe('electric-state');
    expect(await allStored()).toHaveLength(1);
  });

  test('is played with storage switched off, and the page says that it cannot keep it', async () => {
    const before = () => {
      for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        });
    };
    const { button, see } = await open({ before });
    await button('Play to end').click();
    await see('It ended in round');
    await see('This chase is not stored.');
  });

  test('is switched by the arrow keys only on Enter, and the box shows the rules in play once it is left', async () => {
    const { page, see, log } = await underWay(open);
    const box = page.getByLabel('Ruleset', { exact: true });
    await box.focus();
    for (const key of ['ArrowDown', 'Tab']) await page.keyboard.press(key);
    expect(await box.inputValue()).toBe('electric-state');
    await box.focus();
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await see('Switched to Percentile.');
    expect((await log()).match(/The rules switch/g)).toHaveLength(1);
  });
});
