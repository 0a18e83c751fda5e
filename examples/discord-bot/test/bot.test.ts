import { generateKeyPairSync, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Miniflare, Response } from 'miniflare';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { COMMANDS } from '../dist/commands.js';

const here = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const { main, compatibility_date: compatibilityDate } = JSON.parse(readFileSync(here('wrangler.json'), 'utf8'));
const { publicKey, privateKey } = generateKeyPairSync('ed25519');
// The bot draws each chase's seed, and by bad luck a chase can end before a test is done with it.
const SEEDED = `
  export { default } from './${basename(main)}';
  let state = 1;
  import { Channel as Real } from './${basename(main)}';
  // A channel as an earlier or a later version of the bot might have left it.
  export class Channel extends Real {
    async fetch(request) {
      const { spoil } = await request.clone().json();
      const { kv } = this.state.storage;
      if (spoil) kv.put('table', { ...kv.get('table'), save: { ...kv.get('table').save, ...spoil } });
      return super.fetch(request);
    }
  }
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;`;
// Stands in for Discord's webhooks. A channel is the list of its messages, and an interaction's token names both.
const screens = new Map();
const failures = [];

async function discord(request) {
  const [, token, id] = /\/webhooks\/app\/([^/]+)(?:\/messages\/(.+))?$/.exec(new URL(request.url).pathname);
  const [screen, data] = [screens.get(token.split('.')[0]), await request.json()];
  if (request.method === 'PATCH') {
    Object.assign(
      screen.find((message) => (id === '@original' ? message.token === token : message.id === id)),
      data,
    );
    return new Response('{}');
  }
  const status = failures.shift();
  if (status) return new Response('{}', { status, headers: { 'retry-after': '0.01' } });
  screen.push({ ...data, id: `${screen.length}` });
  return new Response(JSON.stringify(screen.at(-1)));
}

const workerd = new Miniflare({
  outboundService: discord,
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

function post(interaction, { key = privateKey, time = Date.now() } = {}) {
  const [timestamp, body] = [`${Math.floor(time / 1_000)}`, JSON.stringify(interaction)];
  const headers = {
    'x-signature-timestamp': timestamp,
    'x-signature-ed25519': sign(null, Buffer.from(timestamp + body), key).toString('hex'),
  };
  return workerd.dispatchFetch('http://localhost/', { method: 'POST', headers, body });
}

const controlsOf = ({ components = [] }) => components.flatMap((row) => row.components);
const ownerOf = ({ content }) => /<@(\w+)>$/.exec(content)?.[1];
const isRefusal = ({ flags }) => flags === 64;
const END = /The quarry gets away|The quarry is caught|Some get away|Stalemate/;

function expectWithinLimits(message) {
  const { content, components = [], allowed_mentions: mentions } = message;
  const controls = controlsOf(message);
  expect([content.length <= 2_000, components.length <= 5]).toEqual([true, true]);
  expect(mentions).toEqual({ parse: [], ...(ownerOf(message) && { users: [ownerOf(message)] }) });
  expect(components.filter((row) => row.components.length > 5 || row.components.length === 0)).toEqual([]);
  expect(new Set(controls.map(({ custom_id }) => custom_id)).size).toBe(controls.length);
  for (const { custom_id, label = 'menu', options = [] } of controls) {
    expect([custom_id.length <= 100, label.length <= 38, options.length <= 25]).toEqual([true, true, true]);
    expect(options.filter((option) => option.label.length > 100 || option.value.length > 100)).toEqual([]);
  }
  expect(content.replace(/```\n[^`]*\n```/g, '').trim()).toMatch(/^(<@\w+>|Take a seat\. [\w -]+\.)?$/);
}

let interactions = 0;

/** Each step returns the last message that it has led to. */
function channel() {
  const screen = [];
  const name = `channel-${screens.size}`;
  screens.set(name, screen);
  const send = async (user, type, data, { clicked, permissions = '0', ...rest } = {}) => {
    const [id, before] = [`${interactions++}`, screen.length];
    const [token, member] = [`${name}.${id}`, { user: { id: user }, permissions }];
    const sent = { id, application_id: 'app', token, type, data, channel: { id: name }, member, ...rest };
    const reply = await (await post(sent)).json();
    if (reply.type === 4) screen.push({ ...reply.data, token });
    else Object.assign(clicked, reply.data);
    if (reply.type === 7 && controlsOf(clicked).length > 0) return clicked;
    const isWhole = (last) => last.components || isRefusal(last) || /[◆»■✕]|referee’s call/.test(last.content);
    if (reply.type === 7)
      await vi.waitUntil(() => screen.length > before && isWhole(screen.at(-1)), { interval: 2, timeout: 20_000 });
    for (const message of screen.slice(before)) expectWithinLimits(message);
    return screen.at(-1);
  };
  const chase = (user, command, given = {}, rest = {}) => {
    const options = Object.entries(given).map(([name, value]) => ({ name, value }));
    return send(user, 2, { type: 1, name: 'chase', options: [{ type: 1, name: command, options }] }, rest);
  };
  const press = (user, clicked, { custom_id } = controlsOf(clicked)[0], values = undefined) =>
    send(user, 3, { custom_id, ...(values && { values }) }, { clicked });
  const begin = async (lineUp) => {
    const lobby = await chase('referee', 'start', lineUp);
    for (let seat = 0; controlsOf(lobby).length > 1; seat++) await press(`player${seat}`, lobby);
    return press('referee', lobby);
  };
  const withButtons = () => screen.filter((message) => controlsOf(message).length > 0);
  return { screen, chase, press, begin, withButtons };
}

const NAMES = `@everyone <@1>,\`\`\`**x**:pistol,${'😀'.repeat(90)}:rifle,Mei`;
// Under these rules the players are always asked in round 1, and three pursuers cannot all be lost by one choice.
const LINE_UP = { ruleset: 'percentile', players: 'Inés, Kofi', quarry: 'armored-car', pursuers: 3 };
const labelled = (message, label) => controlsOf(message).find((control) => control.label?.startsWith(label));

test('answers a ping, and refuses a bad signature, none, an old request and one that is sent twice', async () => {
  expect(await (await post({ type: 1 })).json()).toEqual({ type: 1 });
  const command = { id: 'once', type: 2, data: { type: 1, options: [] }, channel: { id: 'none' } };
  const replies = [
    await post({ type: 1 }, { key: generateKeyPairSync('ed25519').privateKey }),
    await workerd.dispatchFetch('http://localhost/', { method: 'POST', body: '{"type":1}' }),
    await post({ type: 1 }, { time: Date.UTC(2020, 0) }),
    await post(command),
    await post(command),
  ];
  expect(replies.map(({ status }) => status)).toEqual([401, 401, 401, 200, 401]);
});

describe.each(COMMANDS[0].options[0].options[0].choices)('$name', ({ value: ruleset }) => {
  test.each([
    ['a preset', { preset: 1 }],
    ['four awkwardly named players against four', { players: NAMES, pursuers: 4, quarry: 'van' }],
  ])('plays %s to its end, with buttons on one message at a time', async (_, lineUp) => {
    const { begin, press, screen, withButtons } = channel();
    let shown = await begin({ ruleset, ...lineUp });
    for (let clicks = 0; controlsOf(shown).length > 0; clicks++) {
      const [user, buttons, board] = [ownerOf(shown), controlsOf(shown), shown];
      shown = await press(user, board, buttons[clicks % 3 === 0 ? clicks % buttons.length : 0]);
      if (shown === board) {
        const menu = controlsOf(board).at(-2);
        expectWithinLimits(board);
        shown = await press(user, board, menu, [menu.options.at(-1).value]);
      }
      expect([isRefusal(shown), withButtons().filter((message) => message !== shown)]).toEqual([false, []]);
    }
    expect(
      screen
        .slice(-2)
        .map(({ content }) => content)
        .join(),
    ).toMatch(END);
  });
});

test('a long step is sent whole and in order, though Discord is not ready for it at first', async () => {
  const { begin, screen } = channel();
  failures.push(404, 429);
  await begin({ ruleset: 'electric-state', players: `${'A'.repeat(100)}`, pursuers: 8 });
  const { begin: beginLong, press, screen: long } = channel();
  let shown = await beginLong({ ruleset: 'stocs-lite', players: 'Ada', quarry: 'armored-car', pursuers: 8 });
  while (controlsOf(shown).length > 0) shown = await press(ownerOf(shown), shown);
  const story = long.map(({ content }) => content).join('\n');
  const rounds = [...story.matchAll(/^Round (\d+)$/gm)].map(([, round]) => Number(round));
  expect([screen[1].content.includes('Round 1'), rounds]).toEqual([true, rounds.map((_, place) => place + 1)]);
  expect(long.slice(1, -1).some(({ components }) => components === undefined)).toBe(true);
});

test('the seat’s owner or the referee answers, and of two clicks at once only one acts', async () => {
  const { begin, press, screen } = channel();
  const shown = await begin(LINE_UP);
  const [button] = controlsOf(shown);
  for (const user of ['stranger', 'player1'])
    expect((await press(user, shown)).content).toContain('It is not your turn');
  const before = screen.length;
  await Promise.all([ownerOf(shown), 'referee'].map((user) => press(user, shown, button)));
  await vi.waitFor(() => expect(screen.slice(before).map(isRefusal).sort()).toEqual([false, true]));
  const next = screen.findLast((message) => !isRefusal(message));
  expect([ownerOf(next), isRefusal(await press('referee', next))]).toEqual(['player1', false]);
});

test('only the referee carries on after an improvised action', async () => {
  const { begin, press } = channel();
  const shown = await begin(LINE_UP);
  const waiting = await press('player0', shown, labelled(shown, 'Improvise'));
  expect([ownerOf(waiting), (await press('player0', waiting)).content]).toEqual([
    'referee',
    expect.stringContaining('not your turn'),
  ]);
  expect(ownerOf(await press('referee', waiting))).toBe('player1');
});

test('a long label keeps its chance', async () => {
  const shown = await channel().begin(LINE_UP);
  expect(labelled(shown, 'Sudden turn').label).toMatch(/^Sudden turn, to gain 3 .*… \(\d+%\)$/);
});

test('only the referee undoes and ends, which takes the old buttons off, and those do nothing in the next chase', async () => {
  const { begin, press, chase, withButtons } = channel();
  const first = await begin(LINE_UP);
  const [button] = controlsOf(first);
  const second = await press(ownerOf(first), first);
  const labels = controlsOf(second).map(({ label }) => label);
  await press(ownerOf(second), second);
  for (const name of ['undo', 'end']) expect((await chase('player0', name)).content).toContain('Only the referee');
  expect((await chase('player0', 'start', LINE_UP)).content).toContain('A chase is running');
  const again = await chase('referee', 'undo');
  expect(controlsOf(again).map(({ label }) => label)).toEqual(labels);
  await vi.waitFor(() => expect(withButtons()).toEqual([again]));
  expect((await chase('referee', 'end')).content).toContain('on the referee’s call');
  await vi.waitFor(() => expect(withButtons()).toEqual([]));
  await begin(LINE_UP);
  expect((await press(ownerOf(first), first, button)).content).toContain('from another chase');
});

test.each([
  ['of a ruleset that has been removed', { ruleset: { id: 'gone', version: '1.0.0' } }, 'no ruleset gone'],
  ['that a later version has stored', { format: 99 }, 'format 99'],
  ['whose referee has left', {}, 'A chase is running'],
])('someone who can manage the channel ends a chase %s', async (_, spoil, cause) => {
  const { begin, chase } = channel();
  await begin(LINE_UP);
  expect((await chase('manager', 'start', LINE_UP, { spoil })).content).toMatch(new RegExp(`${cause}.*/chase end`));
  expect(isRefusal(await chase('manager', 'end', {}, { permissions: `${1 << 4}` }))).toBe(false);
  expect(isRefusal(await chase('manager', 'start', LINE_UP))).toBe(false);
});

test('a line-up may have stray commas, and does not start before somebody has a seat', async () => {
  const { chase, press } = channel();
  expect((await chase('referee', 'start', { ...LINE_UP, players: ' , ' })).content).toContain('1 to 8 players');
  const lobby = await chase('referee', 'start', { ...LINE_UP, players: 'Inés,, Kofi:pistol, ' });
  expect(controlsOf(lobby).map(({ label }) => label)).toEqual(['Play Inés', 'Play Kofi', 'Start (referee)']);
  expect((await press('referee', lobby, labelled(lobby, 'Start'))).content).toContain('Nobody has taken a seat');
});

test('the channel is not shown the pursuers’ sums', async () => {
  const { begin, press, screen } = channel();
  let shown = await begin({ ...LINE_UP, pursuers: 1 });
  for (let clicks = 0; clicks < 4 && controlsOf(shown).length > 0; clicks++) shown = await press(ownerOf(shown), shown);
  const story = screen.map(({ content }) => content).join('\n');
  expect([/Inés \(Getaway\), .*: [A-Z]\w+ \d+/.test(story), /\(Pursuer 1\), .*: [A-Z]\w+ \d+/.test(story)]).toEqual([
    true,
    false,
  ]);
});
