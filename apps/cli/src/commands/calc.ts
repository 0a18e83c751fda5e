import { describeEvent, runProcedure, type Stats, seededDice } from '@chasekit/core';
import { drawSeed } from '@chasekit/core/forms';
import { hasQuickFlags } from '../loading/quick-chase';
import { typedValue } from '../loading/read-file';
import { type Flags, openSource } from '../loading/source';
import { print, printJson } from '../terminal/output';
import { printEvents } from '../terminal/story';
import { UsageError } from '../usage-error';
import { procedureLines } from './rulesets';

/** Reads `amount=5`, and `--amount 5` too, as that is what many will try first. */
function readFields(words: readonly string[]): Stats {
  const rest = [...words];
  const fields = new Map<string, unknown>();
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, dashes, typed, given] = /^(--)?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (!typed || (!dashes && given === undefined)) throw new UsageError(`"${word}" is not a field. Write NAME=VALUE.`);
    const name = typed.replace(/-(\p{Ll})/gu, (_, letter: string) => letter.toUpperCase());
    const next = rest[0] === undefined || /^--|=/.test(rest[0]) ? undefined : rest[0];
    if (given === undefined && next !== undefined) rest.shift();
    if (fields.has(name)) throw new UsageError(`The field ${name} is given twice.`);
    fields.set(name, typedValue(given ?? next ?? 'true', name));
  }
  return Object.fromEntries(fields);
}

export async function calc(
  id: string,
  name: string | undefined,
  words: readonly string[],
  flags: Flags & { scenario?: string },
): Promise<void> {
  const { ruleset, scenario, chase } = await openSource(flags.scenario, { ...flags, ruleset: id });
  if (chase)
    throw new UsageError(
      '--scenario takes a scenario. To run a procedure on a saved chase, open it with chasekit play.',
    );
  if (name === undefined) {
    print(...Object.keys(ruleset.procedures ?? {}).flatMap((procedure) => procedureLines(ruleset, procedure)));
    return;
  }
  const { result, log } = runProcedure(ruleset, name, readFields(words), {
    dice: seededDice(scenario.seed ?? drawSeed()),
    scenario: flags.scenario !== undefined || hasQuickFlags(flags) ? scenario : undefined,
  });
  if (flags.json) {
    printJson({ result, log: log.map((event) => ({ ...event, text: describeEvent(ruleset, event) })) });
    return;
  }
  printEvents(log.slice(1), (event) => describeEvent(ruleset, event));
}
