import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { scenarioPath } from './rulesets';
import { millisecondsFor } from './timing';

const CLI = fileURLToPath(new URL('../../../apps/cli/bin/chasekit.js', import.meta.url));

const COMMANDS = {
  odds: [scenarioPath('portable'), '--runs', '150000'],
  compare: [scenarioPath('portable'), '--runs', '20000'],
  balance: [scenarioPath('set-piece'), '--ruleset', 'nova', '--escape', '35'],
  playtest: ['electric-state'],
};

/** Each command's time on one core over its time on two. It needs Linux's `taskset`. */
export function speedUps(): Record<string, number> {
  const entries = Object.entries(COMMANDS).map(([name, args]) => {
    const outputs = new Set<string>();
    const [onOne = 0, onTwo = 0] = ['0', '0,1'].map((cores) =>
      millisecondsFor(() => {
        const command = ['-c', cores, process.execPath, CLI, name, ...args, '--seed', '1'];
        outputs.add(execFileSync('taskset', command, { encoding: 'utf8', stdio: 'pipe' }));
      }),
    );
    if (outputs.size > 1) throw new Error(`${name} gives another result on two cores.`);
    return [name, onOne / onTwo];
  });
  return Object.fromEntries(entries);
}
