import { expect, test } from 'vitest';
import { inBrowser } from './browser.fixture';

const DUEL = `seed: 1
vehicles:
  - { id: van, side: quarry, kind: van, crew: [{ name: Ann, player: true }] }
  - { id: patrol, side: pursuer, crew: [{ name: Bo }] }`;

/** The form of a new chase under some rules. */
async function newChase(open, rules) {
  const table = await open();
  if (rules) await table.switchTo(rules);
  await table.button('New chase').click();
  const start = async () => {
    await table.button('Start the chase').click();
    await table.page.getByRole('dialog').waitFor({ state: 'detached' });
    return (await table.stored()).round.state;
  };
  return { ...table, start, quarry: table.group('Quarry'), driver: table.group('Driver of Quarry') };
}

inBrowser('the form', (open) => {
  test.each([
    ['STOCS lite', ['Agility', '18'], ['Current Agility', '5'], { agility: 18, currentAgility: 5 }],
    ['Nova', ['Cruise speed in km/h', '130'], ['Speed in km/h', '115'], { cruiseSpeed: 130, currentSpeed: 115 }],
  ])('keeps a typed value that is the kind’s own, under %s', async (rules, first, second, stats) => {
    const { field, unfold, quarry, start } = await newChase(open, rules);
    await unfold('Vehicle’s stats', quarry);
    await field(first[0], quarry).fill(first[1]);
    expect(await field(second[0], quarry).inputValue()).toBe(first[1]);
    await field(second[0], quarry).fill(second[1]);
    expect((await start()).vehicles[0].stats).toMatchObject(stats);
  });

  test('shows the stats that a notation stands for', async () => {
    const { field, unfold, driver, start } = await newChase(open, 'Percentile');
    await field('Weapon', driver).selectOption('pistol');
    await unfold('Stats', driver);
    await field('Damage', driver).fill('2D6+2');
    const shown = ['Damage dice', 'Sides of a damage die', 'Damage bonus'].map((label) =>
      field(label, driver).inputValue(),
    );
    expect(await Promise.all(shown)).toEqual(['2', '6', '2']);
    expect((await start()).vehicles[0].crew[0].weapon).toMatchObject({ dice: 2, sides: 6, bonus: 2 });
  });

  test('keeps typed stats when the kind, the skill or the weapon changes, and renames the vehicle', async () => {
    const { field, unfold, quarry, driver, start } = await newChase(open);
    await unfold('Vehicle’s stats', quarry);
    await field('Hull', quarry).fill('12');
    await field('Weapon', driver).selectOption('pistol');
    await unfold('Stats', driver);
    await field('Strength', driver).fill('6');
    await field('Damage', driver).fill('7');
    await field('Kind', quarry).selectOption('truck');
    await field('Skill', driver).selectOption('ace');
    for (const weapon of ['', 'rifle']) await field('Weapon', driver).selectOption(weapon);
    expect((await start()).vehicles[0]).toMatchObject({
      name: 'Truck',
      stats: { hull: 12 },
      crew: [{ skill: 'ace', stats: { strength: 6 }, weapon: { kind: 'rifle', damage: 7 } }],
    });
  });

  test('renames a sports car that becomes a truck in Edit, and hands a new player’s vehicle over', async () => {
    const { field, group, fromMenu, quarry, start, stored } = await newChase(open);
    await start();
    await group('Sports car').getByLabel('Built-in driver').check();
    await fromMenu('Edit the scenario');
    await field('Kind', quarry).selectOption('truck');
    await field('Player character', group('Pursuer')).check();
    expect((await start()).vehicles[0].name).toBe('Truck');
    expect((await stored()).auto).toEqual(['quarry']);
  });

  test('keeps a Hull of 12 through a switch and back, for Export, Edit and Play it again', async () => {
    const { button, field, unfold, switchTo, fromMenu, download, see, stored, quarry, start, page } =
      await newChase(open);
    await unfold('Vehicle’s stats', quarry);
    await field('Hull', quarry).fill('12');
    await start();
    await switchTo('Nova');
    await page.reload();
    await switchTo('The Electric State');
    expect(JSON.parse(await download(() => fromMenu('Export the scenario'))).vehicles[0].stats).toEqual({ hull: 12 });
    await fromMenu('Edit the scenario');
    await unfold('Vehicle’s stats', quarry);
    expect(await field('Hull', quarry).inputValue()).toBe('12');
    await button('Close').click();
    await button('Play to end').click();
    await button('Play it again').click();
    await see('A new chase is ready.');
    expect((await stored()).round.state.vehicles[0].stats.hull).toBe(12);
  });

  test('shows a wreck in the next chase, runs it once it is mended, and keeps a survivor’s wounds', async () => {
    const { button, field, group, unfold, load, stored, see } = await open();
    await load(DUEL.replace('name: Bo', 'name: Bo, stats: { currentHealth: 1 }'));
    await button('Overrule…').click();
    await unfold('Stats');
    await field('Hull').fill('0');
    await button('Apply').click();
    await button('Play to end').click();
    await button('The next chase…').click();
    const status = field('Status', group('Quarry')).first();
    expect(await status.inputValue()).toBe('wrecked');
    await unfold('Vehicle’s stats', group('Quarry'));
    await field('Hull', group('Quarry')).fill('3');
    expect(await status.inputValue()).toBe('running');
    const { agility } = (await stored()).round.state.vehicles[1].crew[0].stats;
    await field('Skill', group('Pursuer')).selectOption('ace');
    await button('Start the chase').click();
    await see('A new chase is ready.');
    const [van, patrol] = (await stored()).round.state.vehicles;
    expect([van.status, van.stats.currentHull, patrol.crew[0].stats.currentHealth]).toEqual(['running', 3, 1]);
    expect(patrol.crew[0].stats.agility).toBeGreaterThan(agility);
  });

  test('plays a hazard that is left as it is shown, and offers its vehicles by name', async () => {
    const { button, field, group, unfold, start, see } = await newChase(open);
    await unfold('Road, goal and cues');
    await button('Add a cue').click();
    await field('Round', group('Cue 1')).fill('1');
    await field('A hazard').check();
    expect(await field('Vehicle', group('Cue 1')).locator('option').allInnerTexts()).toEqual([
      '—',
      'Sports car',
      'Family car',
      'All quarries',
      'All pursuers',
    ]);
    await start();
    await button('Play round 1').click();
    await see('Something in the way');
  });

  test('takes a gap in metres, names Nova’s armor boxes, and drops an error with its vehicle', async () => {
    const { page, button, field, group, unfold, quarry, start } = await newChase(open, 'Nova');
    await unfold('Vehicle’s stats', quarry);
    await unfold('Armor', quarry);
    await field('Armor, second', quarry).fill('2');
    await button('Add a pursuer').click();
    await field('Gap', group('Pursuer 1')).fill('miles off');
    await field('Gap', group('Pursuer 2')).fill('40 m');
    await button('Start the chase').click();
    expect(await page.getByRole('alert').innerText()).toContain('Pursuer 1: Gap is "miles off"');
    await button('Remove Pursuer 1').click();
    expect(await page.locator('dialog .fault').count()).toBe(0);
    expect((await start()).vehicles).toMatchObject([{ stats: { armor: [0, 2, 0] } }, { gap: 40 }]);
  });

  test('never lets a cue come to mean someone else', async () => {
    const { page, button, field, unfold, quarry } = await newChase(open);
    await quarry.getByText('Add a passenger').click();
    await unfold('Road, goal and cues');
    await button('Add a cue').click();
    await field('It plays').selectOption({ label: 'When a person is out' });
    await field('Person').selectOption({ label: 'Passenger 1 (Sports car)' });
    await button('Remove Passenger 1 of Quarry').click();
    await quarry.getByText('Add a passenger').click();
    await button('Start the chase').click();
    expect(await page.getByRole('alert').innerText()).toBe(
      'Cue 1: Person names one that has been removed. Pick another.',
    );
  });

  test('sets up a convoy: an escort, a trigger and a scene action, beside the stock actions', async () => {
    const { button, field, group, unfold, start } = await newChase(open);
    await button('Add a quarry').click();
    await field('Escorts', group('Quarry 2')).selectOption({ label: 'Sports car' });
    await unfold('Road, goal and cues');
    await button('Add a cue').click();
    await field('It plays').selectOption({ label: 'When a vehicle is out' });
    await group('Cue 1').getByText('Add a reinforcement').click();
    await unfold('Scene actions');
    await field('Patch').uncheck();
    await button('Add a scene action').click();
    const action = group('Scene action 1');
    await field('Name', action).fill('Cut through the arcade');
    await field('By', action).selectOption('driver');
    await field('Steps gained', action).fill('1');
    expect(await start()).toMatchObject({
      vehicles: [{}, { side: 'pursuer' }, { escorts: 'quarry' }],
      script: [{ when: { vehicle: 'pursuer', status: 'out' }, edits: [{ type: 'add-vehicle' }] }],
      actions: [
        { id: 'board' },
        { id: 'shortcut' },
        { id: 'throw' },
        { name: 'Cut through the arcade', by: 'driver', success: { gain: 1 } },
      ],
    });
  });
});

inBrowser('the referee’s forms', (open) => {
  test('offer a vehicle’s equipment by name, and one box for a goal’s secrecy', async () => {
    const { page, button, field, load } = await open();
    await load(`ruleset: stocs-lite\n${DUEL.replace('kind: van', 'stats: { devices: [radar, winch] }')}`);
    await button('Procedures…').click();
    await field('What to do').selectOption('jury-rig');
    expect(await field('Weapon or device').locator('option').allInnerTexts()).toEqual(['—', 'radar', 'winch']);
    await button('Close').click();
    await button('Overrule…').click();
    await field('What to do').selectOption('goal');
    expect(
      await page
        .getByRole('dialog')
        .getByLabel(/from the players/)
        .count(),
    ).toBe(1);
  });

  test('add two vehicles in the middle of one round', async () => {
    const { button, field, load, log } = await open();
    await load(DUEL);
    await button('Play round 1').click();
    for (const kind of ['motorcycle', 'truck']) {
      await button('Overrule…').click();
      await field('What to do').selectOption('add-vehicle');
      await field('Kind').selectOption(kind);
      await button('Apply').click();
    }
    await button('Play to end').click();
    await button('Play it again').waitFor();
    expect(await log()).toMatch(/Joining the chase.*Motorcycle.*Truck/s);
  });
});
