import type { DiceRecord } from '../history/dice-recorder';
import { type NetChange, netOf, statChangesIn } from '../history/net-changes';
import type { RoundRecord } from '../history/record';
import { asJson } from '../model/json';
import { stampOf } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import { type Delta, deltaOf } from './delta';
import { type ChaseParts, SAVE_FORMAT, type Save } from './format';

const hasHostsChoice = ({ answers }: RoundRecord): boolean =>
  answers.some(({ mark, type }) => mark && type !== 'round');

export function writeSave(
  ruleset: Ruleset,
  dice: DiceRecord,
  parts: ChaseParts,
  { history }: { history: boolean },
): Save {
  const { manual, auto, round, past, log, switched } = parts;
  const { state = round.state, ...prompt } = parts.prompt;
  const changesBefore = ({ eventsBefore }: RoundRecord): NetChange[] =>
    netOf([...parts.changes, ...statChangesIn(log.filter(({ n }) => n <= eventsBefore))]);
  const changes = history ? parts.changes : changesBefore(round);
  const stored = (record: RoundRecord, next = round): Omit<RoundRecord, 'state'> & { state: Delta } => ({
    ...record,
    state: deltaOf(record.state, next.state),
  });
  const rounds = (history ? past : []).map((record, place) => stored(record, past[place + 1]));
  const last = history || hasHostsChoice(round) ? undefined : past.at(-1);
  const rulesets =
    switched?.rulesets.map((earlier) => ({ ...earlier, state: deltaOf(earlier.state, round.state) })) ?? [];
  return asJson({
    format: SAVE_FORMAT,
    ruleset: stampOf(ruleset),
    dice,
    manual,
    auto,
    prompt: { ...prompt, state: deltaOf(state, round.state) },
    round,
    ...(history && { history: { log, rounds } }),
    ...(last && { lastRound: { record: stored(last), changes: changesBefore(last) } }),
    ...(changes.length > 0 && { changes }),
    ...(switched && { switched: { ...switched, rulesets } }),
  });
}
