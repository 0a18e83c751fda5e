import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inBrowser } from './browser.fixture';

const SET_PIECE = `seed: 1\n${readFileSync(new URL('../../../scenarios/set-piece.yaml', import.meta.url))}`;
const CONVOY = `seed: 3\n${readFileSync(new URL('../../../scenarios/convoy.yaml', import.meta.url))}`;
const DUEL = 'seed: 1\nvehicles: [{ id: van, side: quarry, kind: van }, { id: patrol, side: pursuer }]';

inBrowser('setting up', (open) => {
  test('takes one form for two armed players in a van against two patrol cars', async () => {
    const { button, field, group, stored, see } = await open();
    await button('New chase').click();
    await field('Kind', group('Quarry')).selectOption('van');
    await field('Weapon', group('Driver of Quarry')).selectOption('pistol');
    await group('Quarry').getByText('Add a passenger').click();
    await field('Weapon', group('Passenger 1 of Quarry')).selectOption('rifle');
    await button('Add a pursuer').click();
    await button('Start the chase').click();
    await see('Passenger 1: rifle');
    expect((await stored()).round.state.vehicles).toMatchObject([
      { kind: 'van', crew: [{ player: true, weapon: { kind: 'pistol' } }, { player: true }] },
      { side: 'pursuer' },
      { side: 'pursuer' },
    ]);
  });

  test('keeps a convoy’s escort, scene actions and triggers through the form, and offers the actions', async () => {
    const { page, button, fromMenu, load, see, stored } = await open();
    await load(CONVOY);
    const before = (await stored()).round.state;
    await fromMenu(/^Edit/);
    await button('Start the chase').click();
    await see('A new chase is ready.');
    const { actions, script, vehicles } = (await stored()).round.state;
    expect([actions, script, vehicles[1].escorts]).toEqual([before.actions, before.script, 'limo']);
    expect(await page.locator('.tag').allInnerTexts()).toEqual(['Quarry', 'Escorts Limo', 'Short', 'Short']);
    await button('Play round 1').click();
    await button(/Keep the roll/).click();
    await button(/Cut through the arcade/).click();
    await see('Glass and shoppers everywhere.');
  });

  test('starts a check on whoever has just improvised', async () => {
    const { button, load, see } = await open();
    const crew = 'crew: [{ id: ada }, { name: Kofi, player: true }]';
    await load(
      `ruleset: percentile\nauto: [ada, patrol]\n${DUEL.replace('kind: van', crew).replace('seed: 1', 'seed: 2')}`,
    );
    await button('Play round 1').click();
    await button(/^Improvise/).click();
    await button('Check…').click();
    await button('Apply').click();
    await see('Kofi (Van), check');
  });

  test('points out a quarry that nobody follows', async () => {
    const { upload, see } = await open();
    await upload('chase.yaml', DUEL.replace(']', ', { id: guards, side: quarry }]'));
    await see('give it escorts: van');
  });

  test('shows the stats of the kind, takes the book’s Hull, and refuses what is no number in its own words', async () => {
    const { page, button, field, group, unfold, stored, isInView } = await open({
      viewport: { width: 390, height: 700 },
    });
    await button('New chase').click();
    await unfold('Vehicle’s stats', group('Quarry'));
    const hull = field('Hull', group('Quarry'));
    const ofSportsCar = await hull.inputValue();
    await field('Kind', group('Quarry')).selectOption('truck');
    expect(Number(await hull.inputValue())).toBeGreaterThan(Number(ofSportsCar));
    for (const typed of ['4/8', '2d6', '1,5', '4+2']) {
      await hull.fill(typed);
      await button('Start the chase').click();
      expect(await page.getByRole('alert').innerText()).toContain(`Quarry: Hull is "${typed}"`);
      expect(await isInView(hull)).toBe(true);
    }
    await hull.fill('20');
    await page.keyboard.press('Escape');
    await button('Keep editing').click();
    await button('Start the chase').click();
    expect((await stored()).round.state.vehicles[0].stats).toMatchObject({ hull: 20, currentHull: 20 });
  });

  test('takes a road, a goal and a cue, which the track and the log then show', async () => {
    const { button, field, group, unfold, see } = await open();
    await button('New chase').click();
    await unfold('Road, goal and cues');
    await field('Road').selectOption('tight');
    await field('Round').fill('6');
    await field('Name').last().fill('The pier');
    await button('Add a cue').click();
    await field('Round', group('Cue 1')).fill('1');
    await button('Add a reinforcement').click();
    await button('Start the chase').click();
    await see('Road: tight. The pier in 6 rounds');
    await button('Play round 1').click();
    await see('Joining the chase');
  });

  test('keeps what the referee set, and the seats, for export and for playing again', async () => {
    const { button, field, group, unfold, load, download, fromMenu, stored, see } = await open();
    await load(DUEL);
    await group('Patrol').getByLabel('Built-in driver').check();
    await button('Play round 1').click();
    await button('Overrule…').click();
    await button('Apply').click();
    await see('Nothing has been changed.');
    await field('Vehicle').selectOption('van');
    await unfold('Stats');
    await field('Starting Hull').fill('15');
    await button('Apply').click();
    await button('Play to end').click();
    await see('It ended in round');
    expect(JSON.parse(await download(() => fromMenu('Export the scenario')))).toMatchObject({
      auto: ['patrol'],
      vehicles: [{ stats: { hull: 15, currentHull: 15 } }, {}],
    });
    await load(await download(() => fromMenu('Export a save')));
    await button('Play it again').click();
    expect(await stored()).toMatchObject({
      auto: ['patrol'],
      round: { state: { round: 1, vehicles: [{ status: 'running', stats: { hull: 15 } }, { status: 'running' }] } },
    });
  });
});

inBrowser('a set piece', (open) => {
  test('is balanced, recapped and followed by the next chase', async () => {
    const { page, button, load, see, stored } = await open();
    await load(SET_PIECE);
    await page.getByLabel('Balance to').selectOption('0.35');
    await page
      .getByRole('listitem')
      .filter({ hasText: /: .*3\d% escape/ })
      .getByText('Start')
      .first()
      .click();
    await button('Play to end').click();
    expect(await page.getByRole('list', { name: 'Recap' }).innerText()).toMatch(/^Van: /);
    expect(await button('Procedures…').isEnabled()).toBe(true);
    await button('Overrule…').waitFor();
    await button('The next chase…').click();
    await button('Start the chase').click();
    await see('A new chase is ready.');
    expect((await stored()).round.state).toMatchObject({ round: 1, outcome: null });
  });

  test('is shown to the players on a second screen, without the other side’s sums', async () => {
    const { page, button, fromMenu, load, log } = await open();
    await load(SET_PIECE);
    const [screen] = await Promise.all([page.context().waitForEvent('page'), fromMenu('The quarry’s players')]);
    await screen.getByText('The bridge in 8 rounds').waitFor();
    await button('Play to end').click();
    await screen.getByRole('heading', { name: /The quarry/ }).waitFor();
    const sumsOf = (name) => new RegExp(`${name}[^\\n]*\\s*Agility`);
    const shown = await screen.getByRole('log').innerText();
    expect([sumsOf('Patrol').test(await log()), sumsOf('Patrol').test(shown)]).toEqual([true, false]);
    expect(shown).toMatch(sumsOf('Inés'));
  });
});

inBrowser('at the table', (open) => {
  test('a phone keeps the prompt and the last result in view, through STOCS with real dice', async () => {
    const { page, button, load, group, see, isInView } = await open({
      viewport: { width: 390, height: 700 },
      reducedMotion: 'reduce',
    });
    await load(`ruleset: stocs-lite\n${DUEL.replace('kind: van', `name: ${'W'.repeat(31)}`)}`);
    expect((await page.locator('.plate strong').first().boundingBox()).height).toBeLessThan(70);
    for (const name of ['W'.repeat(31), 'Patrol']) await group(name).getByLabel('Real dice').check();
    await button('Play round 1').click();
    await see(/driving conditions/i);
    for (let step = 0; step < 12 && !(await button('Play it again').isVisible()); step++) {
      const choices = button(/^Change current Agility/).and(page.locator(':enabled'));
      await button('Roll these for me').or(choices).or(page.locator('button[data-lead]')).first().click();
      await expect.poll(() => isInView(page.locator('.question h2'))).toBe(true);
      expect(await isInView(page.getByRole('list', { name: 'How the chase stands' }))).toBe(true);
      if (step > 0) expect(await isInView(page.locator('.latest li').last())).toBe(true);
    }
  });

  test('a laptop shows the convoy’s Play button without scrolling', async () => {
    const { button, see, isInView } = await open({ viewport: { width: 1366, height: 768 } });
    await button('Presets').click();
    await button(/^A convoy/).click();
    await see('Escorts Limo');
    expect(await isInView(button('Play round 1'))).toBe(true);
  });

  test('the focused option stays in sight', async () => {
    const { page, button, load, isInView } = await open({
      viewport: { width: 390, height: 600 },
      reducedMotion: 'reduce',
    });
    await load(`ruleset: percentile\n${DUEL}`);
    await button('Play round 1').click();
    const options = page.locator('.options :is(button:enabled, input)');
    await options.first().focus();
    for (let left = (await options.count()) - 1; left > 0; left--) {
      await page.keyboard.press('Tab');
      expect(await isInView(page.locator(':focus'))).toBe(true);
    }
  });

  test('a laptop shows the histogram clear of the log, and shares that add up', async () => {
    const { page, button, isInView } = await open({ viewport: { width: 1366, height: 768 } });
    await button('These rules').click();
    const histogram = page.locator('.lengths');
    await histogram.scrollIntoViewIfNeeded();
    expect(await isInView(histogram)).toBe(true);
    const shares = await page.locator('.legend b').allInnerTexts();
    expect(shares.reduce((total, share) => total + (Number.parseInt(share, 10) || 0), 0)).toBe(100);
  });

  test('Damage forgets a person when another vehicle is chosen, and a wreck has an empty bar', async () => {
    const { page, button, field, load, log } = await open();
    await load(DUEL);
    await button('Damage…').click();
    await field('Person').selectOption('van.1');
    await field('Vehicle').selectOption('patrol');
    await field('Damage').fill('1');
    await button('Apply').click();
    await button('Overrule…').click();
    await field('Status').selectOption('wrecked');
    await button('Apply').click();
    expect(await log()).toMatch(/Patrol.*Van: wrecked/s);
    expect(await page.getByLabel('Condition of Van').getAttribute('value')).toBe('0');
  });

  test('the referee’s forms need no fetch', async () => {
    const { page, button, field } = await open();
    await page.context().setOffline(true);
    await button('Overrule…').click();
    expect(await field('Vehicle').inputValue()).toBe('travelers');
  });
});
