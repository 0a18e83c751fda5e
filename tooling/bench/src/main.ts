import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { RULESETS } from './rulesets';

const { values: flags } = parseArgs({ options: { json: { type: 'boolean' }, advice: { type: 'boolean' } } });

function measure<T = number>(...args: string[]): T {
  process.stderr.write(`Measuring ${args.join(' ')}\n`);
  const script = fileURLToPath(new URL('./case.js', import.meta.url));
  const env = { ...process.env, NODE_ENV: 'production' };
  const output = execFileSync(process.execPath, [script, ...args], {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(output, (_, value) => (typeof value === 'number' ? Math.round(value * 100) / 100 : value));
}

const forEachRuleset = <T = number>(name: string): Record<string, T> =>
  Object.fromEntries(RULESETS.map(({ id }) => [id, measure<T>(name, id)]));

const atLeast = (least: number, ratio: number): object => ({
  ratio: Math.round(ratio * 10) / 10,
  target: `at least ${least}`,
  met: ratio >= least,
});

function speed(): Record<string, object> {
  const portableRoundsPerSecond = forEachRuleset('portable');
  const roundsPerSecond = {
    bare: measure('bare'),
    simulate: measure('simulate'),
    live: measure('live'),
    xstate: measure('xstate'),
    boardgameio: measure('boardgameio'),
  };
  const { live, simulate, boardgameio } = roundsPerSecond;
  const targets = {
    'live play over boardgame.io': atLeast(2, live / boardgameio),
    'simulate over boardgame.io': atLeast(100, simulate / boardgameio),
  };
  return {
    portableRoundsPerSecond,
    roundsPerSecond,
    targets,
    rollsPerSecond: { seededDice: measure('seededDice'), rpgDiceRoller: measure('rpgDiceRoller') },
    waits: forEachRuleset<object>('waits'),
    twoCoresOverOne: process.platform === 'linux' ? measure<object>('cores') : {},
    crowds: forEachRuleset<object>('crowd'),
    longChases: measure<object>('lateRound'),
    growthMilliseconds: measure<object>('growth'),
    refusalMilliseconds: measure<object>('refusals'),
  };
}

const machine = { node: process.version, arch: process.arch, cores: availableParallelism() };
const results = flags.advice
  ? { winPercent: Object.assign({}, ...Object.values(forEachRuleset<object>('advice'))) }
  : speed();

if (flags.json) console.log(JSON.stringify({ ...results, machine }, null, 2));
else {
  for (const [title, table] of Object.entries({ machine, ...results })) {
    console.log(`\n${title}`);
    console.table(table);
  }
}
