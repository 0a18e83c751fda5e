import { callRuleset } from '../errors';
import { refuseSlips } from '../hints';
import { DiceRecorder } from '../history/dice-recorder';
import { netOf, statChangesIn } from '../history/net-changes';
import type { RoundRecord } from '../history/record';
import { restart } from '../history/run';
import { assertRuleset } from '../input/ruleset';
import type { Game } from '../model/game';
import { areRelated, stampOf } from '../model/lineage';
import type { ProcedureInputs, Ruleset } from '../model/ruleset';
import { buildState } from '../referee/scenario';
import { frozenEvent, noteEvent } from '../round/events';
import { readSave } from '../save/read';
import { convertState } from '../switching/convert';
import { fractionsOf, roundingBetween, unrounded } from '../switching/fractions';
import { migrateState } from '../switching/migrate';
import { carryWhole } from '../switching/refit';
import { restore } from '../switching/restore';
import type { Chase } from './chase';
import { LiveChase } from './live-chase';
import { freshParts, type HostOptions, loadChase } from './start';

/** The same chase under other rules, and what did not carry over. */
export interface Switched<G extends Game = Game, P extends ProcedureInputs = ProcedureInputs> {
  readonly chase: Chase<G, P>;
  readonly notes: readonly string[];
}

/** What it means for the open round to start again, if it has begun. */
function restartNotes({ procedures }: Ruleset, { answers, state }: RoundRecord): string[] {
  const begun = answers.findIndex(({ type }) => type === 'round');
  if (begun < 0) return [];
  const within = answers.slice(begun);
  const called = within.flatMap((step) => (step.type === 'apply' ? (procedures?.[step.procedure]?.title ?? []) : []));
  return [
    `Round ${state.round} starts again; what happened in it is dropped.`,
    ...(called.length > 0 ? [`So is all that came of the referee’s procedures in it: ${called.join(', ')}.`] : []),
    ...(within.some(({ type }) => type === 'edit') ? ['The referee’s edits in it are kept.'] : []),
  ];
}

/**
 * Carries a chase over to other rules, from the start of its open round. The old chase is left untouched, so keep it
 * to take the switch back. Undo in the new chase stops at the switch.
 */
export function switchRuleset<G extends Game, P extends ProcedureInputs>(
  chase: Chase,
  ruleset: Ruleset<G, P>,
  options?: Pick<HostOptions, 'messages'>,
): Switched<G, P>;
export function switchRuleset(chase: Chase, to: Ruleset, options: Pick<HostOptions, 'messages'> = {}): Switched {
  refuseSlips(options, 'messages');
  const { messages } = options;
  assertRuleset(to);
  const from = chase.ruleset;
  const save = chase.save({ history: from.id === to.id });
  const dice = save.dice.type === 'host' ? chase.dice : undefined;
  if (from.id === to.id) return { chase: loadChase(to, save, { dice, messages }), notes: [] };

  const { round: open, changes, switched: memory } = readSave(from, save);
  const { run: opening, dropped } = restart(from, open);
  const { round, outcome, departed } = opening.state;
  const fractions = unrounded(fractionsOf(from, opening.state), memory?.fractions ?? []);
  const earlier = memory?.rulesets.find(({ ruleset }) => ruleset.id === to.id);
  const changesSoFar = netOf([...changes, ...statChangesIn(opening.events)]);
  const arrival = callRuleset(to, () => {
    if (areRelated(from, to)) {
      const old = earlier && migrateState(to, earlier.state, earlier.ruleset);
      return { ...carryWhole(from, to, opening.state, old), changes: changesSoFar };
    }
    const { scenario, notes } = convertState(from, to, opening.state, fractions);
    const converted = { ...buildState(to, scenario), round, outcome, ...(departed && { departed }) };
    const restored = earlier
      ? restore(to, converted, earlier, fractions)
      : { state: converted, changes: [], notes: [] };
    return { ...restored, notes: [...notes, ...restored.notes] };
  });

  const told = [...chase.log.filter(({ n }) => n <= open.eventsBefore), ...opening.events];
  const n = open.eventsBefore + opening.events.length + 1;
  const announcement = noteEvent('referee', { key: 'referee.switch', values: { from: from.name, to: to.name } });
  const setAside = { ruleset: stampOf(from), state: opening.state, changes: changesSoFar };
  const parts = {
    ...freshParts(arrival.state),
    manual: save.manual,
    auto: save.auto,
    round: { state: arrival.state, answers: [], eventsBefore: n },
    log: [...told.map((event) => ({ ...event, text: chase.text(event) })), frozenEvent({ n, round, ...announcement })],
    changes: arrival.changes,
    switched: {
      fractions: roundingBetween(fractions, fractionsOf(to, arrival.state)),
      rulesets: [...(memory?.rulesets.filter((other) => other !== earlier) ?? []), setAside],
    },
  };
  return {
    chase: new LiveChase(to, DiceRecorder.restore({ ...save.dice, undone: [] }, dice), parts, messages),
    notes: [
      ...restartNotes(from, open),
      ...(dropped > 0
        ? [chase.text(frozenEvent({ n, round, type: 'note', key: 'steps-dropped', values: { count: dropped } }))]
        : []),
      ...arrival.notes,
    ],
  };
}
