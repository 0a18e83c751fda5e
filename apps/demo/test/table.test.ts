import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../src/rulesets/built-in';
import { inBrowser } from './browser.fixture';

const PORTABLE = `seed: 3\n${readFileSync(new URL('../../../scenarios/portable.yaml', import.meta.url))}`;
const ENDING = /The quarry gets away|The quarry is caught/;

test.each(BUILT_IN)('$id is listed under its own id and name', async ({ id, name, load }) => {
  expect((await load()).default).toMatchObject({ id, name });
});

inBrowser('the table', (open) => {
  test('first loads under 250 kB gzipped, and fetches a ruleset only when it is chosen', async () => {
    const { requests, switchTo, page } = await open();
    await page.waitForLoadState('networkidle');
    const assets = new URL('../dist/assets/', import.meta.url);
    const fetched = () =>
      readdirSync(assets)
        .filter((name) => requests.some((url) => url.endsWith(name)))
        .map((name) => readFileSync(new URL(name, assets)));
    const bytes = fetched().reduce((total, content) => total + gzipSync(content).length, 0);
    console.log(`First load: ${bytes} bytes gzipped`);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThan(250_000);
    const hasNova = () => fetched().some((content) => content.includes('Chatzipetros'));
    expect(hasNova()).toBe(false);
    await switchTo('Nova');
    expect(hasNova()).toBe(true);
  });

  test.each(BUILT_IN)('plays a whole chase under $name, from a preset', async ({ id, name, load }) => {
    const { page, button, switchTo, see, stored } = await open();
    if (id !== BUILT_IN[0].id) await switchTo(name);
    const preset = (await load()).default.examples[1].name;
    await button('Presets').click();
    await button(preset).click();
    await page.getByRole('heading', { name: preset }).waitFor();
    await button('Play round 1').click();
    if (await button('Play to end').isEnabled()) await button('Play to end').click();
    await see('It ended in round');
    expect(await stored()).toMatchObject({ ruleset: { id }, round: { state: { outcome: expect.any(String) } } });
    expect(await page.locator('.log kbd').count()).toBeGreaterThan(0);
    expect(
      await page.getByRole('log').evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight),
    ).toBeLessThan(2);
  });

  test('starts a new chase and plays it by keyboard alone', async () => {
    const { page, stored } = await open();
    const tabTo = async (name) => {
      for (let presses = 0; presses < 80; presses++) {
        await page.keyboard.press('Tab');
        if (
          await page.evaluate(
            (wanted) => [document.activeElement.ariaLabel, document.activeElement.textContent].includes(wanted),
            name,
          )
        )
          return;
      }
      throw new Error(`Tab never reaches ${name}.`);
    };
    for (const [name, key] of [
      ['New chase', 'Enter'],
      ['Add a pursuer', 'Enter'],
      ['Start the chase', 'Enter'],
    ]) {
      await tabTo(name);
      await page.keyboard.press(key);
    }
    await page.getByRole('heading', { name: 'A new chase' }).waitFor();
    expect((await stored()).round.state.vehicles.map(({ gap }) => gap)).toEqual([undefined, 2, 2]);
    await tabTo('Play round 1');
    for (let presses = 0; presses < 2_000 && !(await stored()).round.state.outcome; presses++)
      await page.keyboard.press('Enter');
    expect((await stored()).round.state.outcome).not.toBeNull();
  });

  test('switches mid-chase with notes, and undoes and redoes the switch, after steps and a reload too', async () => {
    const { page, button, upload, switchTo, see, log } = await open();
    const rules = () => page.getByLabel('Ruleset', { exact: true }).inputValue();
    await upload('harbour.yaml', PORTABLE);
    await see('Opened harbour.yaml');
    while (!(await button('Play round 2').isVisible())) await page.locator('[data-lead]').click();
    await button('Play round 2').click();
    const before = await log();
    await switchTo('Percentile');
    await see('Round 2 starts again');
    expect(await log()).toMatch(/chase roll.*The rules switch/s);
    expect(await page.locator('.tag').allInnerTexts()).toEqual([
      'Quarry',
      expect.stringMatching(/behind|level/i),
      expect.any(String),
    ]);
    await button('Play round 2').click();
    await page.locator('[data-lead]').click();
    const after = await log();
    await button('Take it back').click();
    expect([await log(), await rules()]).toEqual([before, 'electric-state']);
    await page.reload();
    await button('Redo').click();
    expect([await log(), await rules()]).toEqual([after, 'percentile']);
    await page.reload();
    await button('Undo').click();
    expect([await log(), await rules()]).toEqual([before, 'electric-state']);
  });

  test('takes real dice, refuses bad ones, and resumes mid-roll after a reload', async () => {
    const { page, button, see, log } = await open();
    await page.getByRole('group', { name: 'Travelers' }).getByLabel('Real dice').check();
    await button('Play round 1').dblclick();
    const enter = async (dice, faces) => {
      await page.getByLabel(`Faces of ${dice}`).fill(faces);
      await page.keyboard.press('Enter');
    };
    await enter('6d6', '6 6 7 2 5 6');
    await see('7 is not a face of a d6');
    await page.reload();
    await enter('6d6', '6 6 3 2 5, 6');
    await button(/^Keep the roll/).click();
    expect(await log()).toMatch(/Agility 4 \+ Maneuverability 2 = 6 dice\s+6\s+6\s+3\s+2\s+5\s+6\s+3 successes/);
  });

  test.each([
    [
      'a call of successes',
      /as called\s*:?\s*2 successes/,
      (page) =>
        page
          .getByLabel('Successes')
          .fill('2')
          .then(() => page.keyboard.press('Enter')),
    ],
    ['leaving the roll to the chase', /= 6 dice(\s+\d){6}/, (page) => page.getByText('Roll these for me').click()],
  ])('takes %s in place of the faces', async (_, logged, give) => {
    const { page, button, log, load } = await open();
    await load(
      'seed: 1\nmanual: [a]\nvehicles: [{ id: a, side: quarry, crew: [{ skill: expert }] }, { id: b, side: pursuer }]',
    );
    await button('Play round 1').click();
    await give(page);
    await button(/^Try a stunt/)
      .first()
      .waitFor();
    expect(await log()).toMatch(logged);
  });

  test('greets a first visitor, draws the dice of a push with the kept ones marked, and explains each option', async () => {
    const { page, button, see, group } = await open();
    await see('Press Play round 1');
    await group('Travelers').getByLabel('Real dice').check();
    await button('Play round 1').click();
    await page.getByLabel('Faces of 6d6').fill('6 1 3 2 5 4');
    await page.keyboard.press('Enter');
    const dice = (kind) => page.locator(`.question kbd${kind}`).allInnerTexts();
    expect([await dice('.kept'), await dice(':not(.kept)')]).toEqual([
      ['6', '1'],
      ['3', '2', '5', '4'],
    ]);
    await button(/^Keep the roll\s*Take the dice as they are/).waitFor();
    await button(/^Push the roll\s*Try for more 6s/).click();
    await page.getByLabel('Faces of 4d6').waitFor();
    expect(await dice('.kept')).toEqual(['6', '1']);
    await page.reload();
    await page.getByLabel('Faces of 4d6').waitFor();
    expect(await page.getByText('Press Play round 1').count()).toBe(0);
  });

  test('has the convoy and the prisoner as presets, and draws a boarder, a runner and a rider', async () => {
    const { page, button, see, load, switchTo } = await open();
    await switchTo('Nova');
    for (const [preset, shown] of [
      [/^A convoy/, 'Escorts Limo'],
      [/^A prisoner/, 'The state line in 11 rounds'],
    ]) {
      await button('Presets').click();
      await button(preset).click();
      await see(shown);
    }
    await load(`vehicles:
      - { id: van, side: quarry, kind: van, crew: [{}, { name: Bo, boarder: true }] }
      - { id: runner, side: pursuer, kind: foot }
      - { id: rider, side: pursuer, kind: mount }`);
    const shapes = await page
      .locator('.marker path')
      .evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
    const [van, boarder, runner, rider] = shapes;
    expect([shapes.length, boarder, new Set([van, runner, rider]).size]).toEqual([4, runner, 3]);
  });

  test('takes Enter in “What is tried?”, and keeps the focus on an Undo that has run out', async () => {
    const { page, button, load, log } = await open();
    await load('seed: 1\nvehicles: [{ id: a, side: quarry }, { id: b, side: pursuer, gap: 2 }]');
    await button('Play round 1').click();
    await page.getByLabel('What is tried').fill('Off the ramp');
    await page.keyboard.press('Enter');
    expect(await log()).toContain('Off the ramp');
    await button('Undo').focus();
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Enter');
    expect([await button('Undo').isDisabled(), await page.locator(':focus').innerText()]).toEqual([true, 'Undo']);
  });

  test('keeps the reader’s place when earlier events are shown', async () => {
    const { page, button, load, see, isInView } = await open();
    const pack = Array.from({ length: 29 }, (_, place) => `{ id: p${place}, side: pursuer }`);
    await load(`ruleset: shadowrun\nseed: 1\nroundLimit: 4\nvehicles: [{ id: a, side: quarry }, ${pack}]`);
    await button('Play to end').click();
    await see('It ended in round');
    await button('Show earlier events').scrollIntoViewIfNeeded();
    const line = await page.locator('.log li').first().elementHandle();
    const { y } = await line.boundingBox();
    await button('Show earlier events').click();
    expect(await page.locator('.log li').count()).toBeGreaterThan(200);
    expect(await isInView(line)).toBe(true);
    expect(Math.abs((await line.boundingBox()).y - y)).toBeLessThan(2);
  });

  test('shows chances, reasons and advice', async () => {
    const { button, upload, see } = await open();
    await upload('far.yaml', 'seed: 1\nvehicles: [{ id: a, side: quarry }, { id: b, side: pursuer, gap: 2 }]');
    await see('Opened far.yaml');
    await button('Play round 1').click();
    expect(await button(/^Try a stunt/).innerText()).toContain('60%');
    expect(await button(/^Ram B\s*A ram needs Engaged range/).isDisabled()).toBe(true);
    await button('Advice').click();
    await button(/^Give up.*Wins 0% of chases/).waitFor();
  });

  test('lets the referee overrule and deal damage, with errors at the field', async () => {
    const { page, button, see, log } = await open();
    await button('Overrule…').click();
    await page.getByLabel('Vehicle').selectOption({ label: 'Sheriff' });
    await page.getByLabel('Gap').fill('9');
    await button('Apply').click();
    await page
      .locator('.field', { has: page.getByLabel('Gap') })
      .getByText('Gap is 9, but must be')
      .waitFor();
    await page.getByLabel('Gap').fill('0');
    await button('Apply').click();
    await button('Damage…').click();
    await page.getByLabel('Person').selectOption({ label: 'Mira (Travelers)' });
    await page.getByRole('dialog').getByLabel('Damage').fill('20');
    await button('Apply').click();
    await see('Otis takes the controls');
    await button('Undo').click();
    expect(await log()).toMatch(/^The referee changes Sheriff\s+Sheriff: Medium → Engaged$/);
  });

  test('edits, exports and imports scenarios and saves, and shows names as text', async () => {
    const { page, button, fromMenu, download, upload, see, stored } = await open();
    const name = '<img src=x onerror=alert(1)>';
    const original = JSON.parse(await download(() => fromMenu('Export the scenario')));
    await fromMenu('Edit the scenario');
    await page.getByLabel('Name').first().fill(name);
    await button('Start the chase').click();
    await page.getByRole('heading', { name }).waitFor();
    expect(JSON.parse(await download(() => fromMenu('Export the scenario')))).toEqual({ ...original, name });
    await button('Play round 1').click();
    const save = await download(() => fromMenu('Export a save'));
    await upload('typo.yaml', PORTABLE.replace('skill', 'skil'));
    await see('the nearest is "skill"');
    await upload('harbour.yaml', PORTABLE);
    await see('Opened harbour.yaml');
    await upload('save.json', save);
    await see('Opened save.json');
    expect([await stored(), await page.locator('img').count()]).toEqual([JSON.parse(save), 0]);
  });

  test('keeps a stored chase that it cannot open, through play and reloads', async () => {
    const { page, button, fromMenu, download, see, stored } = await open();
    await button('Play round 1').click();
    const newer = { ...(await stored()), format: 99 };
    await page.evaluate((save) => localStorage.setItem('chasekit.newer', JSON.stringify({ save })), newer);
    await page.reload();
    await button('Play to end').click();
    await see(ENDING);
    await page.reload();
    await fromMenu('Recent chases');
    const kept = page.getByRole('listitem').filter({ hasText: 'An earlier chase' });
    expect(JSON.parse(await download(() => kept.getByText('Download it').click()))).toEqual(newer);
    await kept.getByText('Resume').click();
    await see('The save has format 99');
  });

  test('charts the odds under every ruleset in a worker, and can be cancelled', async () => {
    const { page, button, see } = await open();
    await page.getByLabel('Chases to simulate').selectOption('100000');
    await button('All rules').click();
    await page.getByRole('progressbar').waitFor();
    await see(/Median \d+ round/);
    await button('Cancel').click();
    await see('Cancelled');
    await page.getByLabel('Chases to simulate').selectOption('2000');
    await button('All rules').click();
    await page.locator('.odds-row').last().getByText('Escaped').waitFor();
    expect(await page.locator('.odds-row strong').allInnerTexts()).toEqual(BUILT_IN.map(({ name }) => name));
  });

  test.each([
    ['light', 1280],
    ['dark', 390],
  ])('has no serious axe finding and no sideways scroll, in %s at %i px', async (colorScheme, width) => {
    const { page, button, fromMenu, switchTo, see, load } = await open({
      colorScheme,
      viewport: { width, height: 844 },
      reducedMotion: 'reduce',
    });
    const audit = async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    };
    // With a seed, so that the chase never ends in its first round.
    await load(PORTABLE);
    await button('These rules').click();
    await see(/Median \d+ round/);
    await switchTo('Nova');
    await audit();
    await button('Play round 1').click();
    await audit();
    for (const opens of [
      () => button('New chase').click(),
      () => button('Overrule…').click(),
      () => fromMenu('Edit the scenario'),
      () => fromMenu('Add a ruleset'),
    ]) {
      await opens();
      await page.locator('dialog form').waitFor();
      await audit();
      await button('Close').click();
    }
    await button('Play to end').click();
    await see('It ended in round');
    await audit();
  });
});
