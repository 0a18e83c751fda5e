import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, vi } from 'vitest';

const BIN = fileURLToPath(new URL('../bin/chasekit.js', import.meta.url));
const { FORCE_COLOR: _, ...env } = { ...process.env, NO_COLOR: '1' };

export const scenario = (name) => fileURLToPath(new URL(`../../../scenarios/${name}.yaml`, import.meta.url));

/** A whole plugin with no imports. Each round the pursuer closes in, and at gap 0 it stops the quarry. */
export const tinyPlugin = (overrides = '') => `export default {
  id: 'tiny', version: '1.0.0', apiVersion: 1, name: 'Tiny', schemas: { vehicle: { type: 'object' } }, gap: { min: 0, max: 4 },
  playRound(state, table) {
    for (const car of state.vehicles) {
      if (car.side === 'pursuer' && table.turn({ vehicle: car, key: 'move', options: [{ id: 'close-in' }] })) {
        if (car.gap === 0) table.quarryOf(car).status = 'stopped';
        else car.gap--;
      }
    }
  },
  ${overrides}
};`;

const PRETEND_TERMINAL =
  'data:text/javascript,Object.assign(process.stdin,{isTTY:true,setRawMode(){}});Object.assign(process.stderr,{columns:200,rows:60})';

/** Runs `play` in a process of its own, and presses keys when the screen shows what they are for. */
function sit(cwd, args, shellFirst = ':') {
  const command = [process.execPath, '--import', PRETEND_TERMINAL, BIN, 'play', ...args];
  const child = spawn('bash', ['-c', `${shellFirst}; exec "$@"`, 'bash', ...command], { cwd, env });
  onTestFinished(() => child.kill('SIGKILL'));
  let screen = '';
  let stdout = '';
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
  });
  child.stderr.on('data', (chunk) => {
    screen += stripVTControlCharacters(String(chunk));
  });
  const see = (text) => vi.waitFor(() => expect(screen).toContain(text), { timeout: 20_000, interval: 5 });
  const press = (keys) => {
    screen = '';
    child.stdin.write(keys);
  };
  return {
    see,
    /** All that has been printed, and the menu that is open. */
    shown: () => stdout + screen,
    press,
    kill: (signal) => child.kill(signal),
    ended: new Promise((resolve) => child.on('close', (status) => resolve({ status, stdout, screen }))),
    async pick(...labels) {
      for (const label of labels) {
        await see(label);
        for (let moves = 0; !screen.includes(`● ${label}`); moves++) {
          expect(moves, `moves towards "${label}"`).toBeLessThan(40);
          press('\u001b[B');
          await see('●');
        }
        press('\r');
      }
    },
    async type(question, text) {
      await see(question);
      press(`\u0015${text}\r`);
    },
  };
}

/** A user's folder with some files in it, and the command run from there. */
export function desk(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'chasekit-'));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const run = (...args) =>
    spawnSync(process.execPath, [BIN, ...args], { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  return {
    cwd,
    run,
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    play: (...args) => sit(cwd, args),
    playAfter: (shellFirst, ...args) => sit(cwd, args, shellFirst),
    shell: (line) =>
      spawnSync('bash', ['-c', `chasekit() { "$0" "$BIN" "$@"; }; ${line}`, process.execPath], {
        cwd,
        env: { ...env, BIN },
        encoding: 'utf8',
      }),
    json(...args) {
      const { status, stdout, stderr } = run(...args, '--json');
      expect(status, stderr).toBe(0);
      return JSON.parse(stdout);
    },
  };
}
