import { generateKeyPairSync, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Miniflare } from 'miniflare';
import { afterAll, describe, expect, test } from 'vitest';
import { COMMANDS } from '../dist/commands.js';

const here = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const { main, compatibility_date: compatibilityDate } = JSON.parse(readFileSync(here('wrangler.json'), 'utf8'));
const { publicKey, privateKey } = generateKeyPairSync('ed25519');
// The bot draws each chase's seed, and by bad luck a chase can end before a test is done with it.
const SEEDED = `
  export * from './${basename(main)}';
  export { default } from './${basename(main)}';
  let state = 1;
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;`;
const workerd = new Miniflare({
  modules: [
    { type: 'ESModule', path: here('dist/seeded.js'), contents: SEEDED },
    { type: 'ESModule', path: here(main) },
  ],
  modulesRoot: here('dist'),
  compatibilityDate,
  cf: false,
  durableObjects: { CHANNELS: { className: 'Channel', useSQLite: true } },
  bindings: { DISCORD_PUBLIC_KEY: Buffer.from(publicKey.export({ format: 'jwk' }).x, 'base64url').toString('hex') },
});
afterAll(() => workerd.dispose());

function post(interaction, key = privateKey) {
  const [timestamp, body] = [`${Math.floor(Date.now() / 1_000)}`, JSON.stringify(interaction)];
  const headers = {
    'x-signature-timestamp': timestamp,
    'x-signature-ed25519': sign(null, Buffer.from(timestamp + body), key).toString('hex'),
  };
  return workerd.dispatchFetch('http://localhost/', { method: 'POST', headers, body });
}

const controlsOf = ({ components }) => components.flatMap((row) => row.components);

function expectWithinLimits(data) {
  const controls = controlsOf(data);
  expect([data.content.length <= 2_000, data.components.length <= 5, data.allowed_mentions]).toEqual([
    true,
    true,
    { parse: [] },
  ]);
  expect(data.components.filter(({ components }) => components.length > 5 || components.length === 0)).toEqual([]);
  expect(new Set(controls.map(({ custom_id }) => custom_id)).size).toBe(controls.length);
  for (const { custom_id, label = 'menu', options = [] } of controls) {
    expect([custom_id.length <= 100, label.length <= 80, options.length <= 25]).toEqual([true, true, true]);
    expect(options.filter((option) => option.label.length > 100 || option.value.length > 100)).toEqual([]);
  }
  expect(data.content.replace(/```\n[^`]*\n```/g, '').trim()).toMatch(/^(<@\w+>|Take a seat\. [\w -]+\.)?$/);
}

let channels = 0;

function channel() {
  const id = `channel-${channels++}`;
  const send = async (user, type, data) => {
    const reply = await (await post({ type, data, channel: { id }, member: { user: { id: user } } })).json();
    expectWithinLimits(reply.data);
    return reply.data;
  };
  const chase = (user, name, given = {}) =>
    send(user, 2, {
      type: 1,
      name: 'chase',
      options: [{ type: 1, name, options: Object.entries(given).map(([name, value]) => ({ name, value })) }],
    });
  const press = (user, { custom_id }, values) => send(user, 3, { custom_id, ...(values && { values }) });
  const begin = async (lineUp) => {
    let shown = await chase('referee', 'start', lineUp);
    for (let seat = 0; controlsOf(shown).length > 1; seat++) shown = await press(`player${seat}`, controlsOf(shown)[0]);
    return press('referee', controlsOf(shown)[0]);
  };
  return { chase, press, begin };
}

const ownerOf = ({ content }) => /<@(\w+)>$/.exec(content)[1];
const isRefusal = ({ flags }) => flags === 64;
const NAMES = `@everyone <@1>,\`\`\`**x**:pistol,${'😀'.repeat(90)}:rifle,Mei`;
// Under these rules the players are always asked in round 1, and three pursuers cannot all be lost by one choice.
const LINE_UP = { ruleset: 'percentile', players: 'Inés, Kofi', quarry: 'armored-car', pursuers: 3 };

test('answers a ping, and refuses a bad signature or none', async () => {
  expect(await (await post({ type: 1 })).json()).toEqual({ type: 1 });
  const unsigned = await workerd.dispatchFetch('http://localhost/', { method: 'POST', body: '{"type":1}' });
  expect([(await post({ type: 1 }, generateKeyPairSync('ed25519').privateKey)).status, unsigned.status]).toEqual([
    401, 401,
  ]);
});

describe.each(COMMANDS[0].options[0].options[0].choices)('$name', ({ value: ruleset }) => {
  test.each([
    ['a preset', { preset: 1 }],
    ['four awkwardly named players against four', { players: NAMES, pursuers: 4, quarry: 'van' }],
  ])('plays %s to its end', async (_, lineUp) => {
    const { begin, press } = channel();
    let shown = await begin({ ruleset, ...lineUp });
    for (let clicks = 0; controlsOf(shown).length > 0; clicks++) {
      const [user, buttons] = [ownerOf(shown), controlsOf(shown)];
      shown = await press(user, buttons[clicks % 3 === 0 ? clicks % buttons.length : 0]);
      if (isRefusal(shown))
        shown = await press(user, controlsOf(shown).at(-1), [controlsOf(shown).at(-1).options.at(-1).value]);
      expect(isRefusal(shown)).toBe(false);
    }
    expect(shown.content).toMatch(/The quarry gets away|The quarry is caught|Some get away|Stalemate/);
  });
});

test('only the seat’s owner answers, and of two clicks at once only one acts', async () => {
  const { begin, press } = channel();
  const shown = await begin(LINE_UP);
  const [button] = controlsOf(shown);
  expect((await press('stranger', button)).content).toContain('It is not your turn');
  const replies = await Promise.all([1, 2].map(() => press(ownerOf(shown), button)));
  expect(replies.map(isRefusal).sort()).toEqual([false, true]);
});

test('only the referee undoes and ends, and a button from that chase does nothing in the next', async () => {
  const { begin, press, chase } = channel();
  const first = await begin(LINE_UP);
  const second = await press(ownerOf(first), controlsOf(first)[0]);
  await press(ownerOf(second), controlsOf(second)[0]);
  for (const name of ['undo', 'end']) expect((await chase('player0', name)).content).toContain('Only the referee');
  expect((await chase('player0', 'start', LINE_UP)).content).toContain('A chase is running');
  expect(controlsOf(await chase('referee', 'undo')).map(({ label }) => label)).toEqual(
    controlsOf(second).map(({ label }) => label),
  );
  expect((await chase('referee', 'end')).content).toContain('on the referee’s call');
  await begin(LINE_UP);
  expect((await press(ownerOf(first), controlsOf(first)[0])).content).toContain('from another chase');
});

test('the channel is not shown the pursuers’ sums', async () => {
  const { begin, press } = channel();
  let shown = await begin({ ...LINE_UP, pursuers: 1 });
  let story = shown.content;
  for (let clicks = 0; clicks < 4 && controlsOf(shown).length > 0; clicks++) {
    shown = await press(ownerOf(shown), controlsOf(shown)[0]);
    story += shown.content;
  }
  expect([/Inés \(Getaway\), .*: [A-Z]\w+ \d+/.test(story), /\(Pursuer 1\), .*: [A-Z]\w+ \d+/.test(story)]).toEqual([
    true,
    false,
  ]);
});
