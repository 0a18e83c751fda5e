import { expect, test } from 'vitest';
import { inBrowser } from './browser.fixture';

const chase = (name) => `name: ${name}
seed: 1
vehicles:
  - { id: van, side: quarry, kind: van, crew: [{ player: true }] }
  - { id: patrol, side: pursuer }
  - { id: bike, side: pursuer, kind: motorcycle }`;
const LOST = 'This screen has lost the referee’s table';

async function withScreen(open) {
  const table = await open();
  await table.load(chase('Tonight'));
  const [screen] = await Promise.all([
    table.page.context().waitForEvent('page'),
    table.fromMenu('The quarry’s players'),
  ]);
  await screen.getByRole('heading', { name: 'Tonight' }).waitFor();
  return { ...table, screen };
}

inBrowser('the second screen', (open) => {
  test('says that it has lost the table, and finds it again', async () => {
    const { page, screen, newTab } = await withScreen(open);
    await page.close();
    await screen.getByText(LOST).waitFor();
    const again = await newTab();
    await screen.getByText(LOST).waitFor({ state: 'detached' });
    await again.button('Play to end').click();
    await screen.getByRole('heading', { name: /The quarry/ }).waitFor();
  });

  test('follows one of two tabs, and never takes up the other’s chase', async () => {
    const { page, screen, load } = await withScreen(open);
    // As a duplicated tab does, a window that the page opens gets a copy of its session storage.
    const [copy] = await Promise.all([
      page.context().waitForEvent('page'),
      page.evaluate(() => void window.open(location.href)),
    ]);
    await screen.evaluate(() => {
      window.names = new Set();
      const note = () => window.names.add(document.querySelector('#chase-name').textContent);
      new MutationObserver(note).observe(document.body, { subtree: true, characterData: true, childList: true });
    });
    await copy
      .getByLabel('Scenario or save file')
      .setInputFiles({ name: 'a.yaml', mimeType: 'text/plain', buffer: Buffer.from(chase('Next week')) });
    await copy.getByRole('button', { name: 'Play round 1' }).click();
    await load(chase('Later tonight'));
    await screen.getByRole('heading', { name: 'Later tonight' }).waitFor();
    await page.close();
    await screen.getByText(LOST).waitFor();
    await screen.waitForTimeout(2_500);
    expect(await screen.evaluate(() => [...window.names])).toEqual(['Later tonight']);
  });
});

inBrowser('odds and offers', (open) => {
  test('give the odds before, leave a kept vehicle alone, and go with their chase', async () => {
    const { page, button, load, see } = await open();
    await load(chase('Tonight'));
    await button('These rules').click();
    await page.getByLabel('Keep Patrol as it is').check();
    await page.getByLabel('Balance to').selectOption('0.8');
    await see(/Before: \d+% escape/);
    const offers = await page.locator('.balance li').allInnerTexts();
    expect([offers.length > 0, offers.filter((offer) => offer.includes('Patrol'))]).toEqual([true, []]);
    await see(/Median \d+ round/);
    await load(chase('Next week'));
    expect(await page.locator('.odds-row, .balance li').count()).toBe(0);
  });

  test('are withdrawn or marked once the referee has changed the chase', async () => {
    const { page, button, field, load, see } = await open();
    await load(chase('Tonight'));
    await button('These rules').click();
    await page.getByLabel('Balance to').selectOption('0.5');
    await button('Start').first().waitFor();
    await button('Overrule…').click();
    await field('Name').fill('Getaway');
    await button('Apply').click();
    await see('The chase has moved on');
    await see('Balance it again.');
    expect(await button('Start').count()).toBe(0);
  });

  test('never read 100% beside another outcome', async () => {
    const { page, button, load } = await open();
    await load(
      'vehicles: [{ id: a, side: quarry, crew: [{ skill: ace }] }, { id: b, side: pursuer, gap: far, crew: [{ skill: novice }] }]',
    );
    await button('All rules').click();
    await page.locator('.odds-row').last().getByText('Escaped').waitFor();
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    const rows = await page.locator('.legend').allInnerTexts();
    expect(rows.filter((row) => row.includes('<1%')).length).toBeGreaterThan(0);
    expect(rows.filter((row) => row.includes('<1%') && row.includes('100%'))).toEqual([]);
  });
});
