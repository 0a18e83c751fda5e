import type { History, Switch } from '../history/history';
import type { RoundRecord } from '../history/record';
import type { Message } from '../model/events';
import { changedSince } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { castFrom, statChangesIn } from './earlier-cast';
import type { EarlierSave } from './earlier-format';
import { withAudiences } from './earlier-log';
import { presentOf, withCuesPlayed } from './earlier-present';
import { fromFormat1 } from './format-1';
import { openRoundOf, pastOf, roundBeside, stateAt, stateBeside } from './stored-states';

/** Every round as it was saved, oldest first. Format 1 stored each state whole. */
function roundsOf(save: EarlierSave, open: RoundRecord): RoundRecord[] {
  const stored = save.history?.rounds ?? [];
  if (save.format === 2) return [...pastOf(stored, open), open];
  const past = stored.map((record, place) => ({
    ...record,
    rules: open.rules,
    state: stateAt(`history.rounds[${place}].state`, record.state),
  }));
  return fromFormat1([...past, open], [...save.manual, ...save.auto]);
}

/** A switch dropped the cues that were past. Now a cue must have the same place in every ruleset's script. */
function withScriptLike(open: ChaseState, { script = [], ...state }: ChaseState, lastSwitch: number): ChaseState {
  const toCome = script.filter(({ round = 0 }) => round >= lastSwitch);
  const aligned = open.script?.map(({ round = 0 }) => (round < lastSwitch ? undefined : toCome.shift()) ?? { round });
  return aligned ? { ...state, script: aligned } : state;
}

/** Format 1 has nothing to hold a replay against. Even a newcomer between rounds gets today's stats for its kind. */
function uncheckedNotes(ruleset: Ruleset, { rules, answers, state }: RoundRecord): Message[] {
  const hasPlayed = answers.some((entry) => entry.type !== 'edit' || entry.edit.type?.startsWith('add-'));
  const isUnchecked = hasPlayed && changedSince(ruleset, rules).length > 0;
  return isUnchecked ? [{ key: 'replayed-unchecked', values: { round: state.round } }] : [];
}

/** The history in a save of format 1 or 2. */
export function historyOfEarlier(ruleset: Ruleset, save: EarlierSave): History {
  const open = openRoundOf(save);
  const { fractions = [], rulesets = [] } = save.switched ?? {};
  const setAside = rulesets.map((earlier, place) => ({
    ...earlier,
    state: stateBeside(`switched.rulesets[${place}].state`, earlier.state, open.state),
  }));

  const upgraded = (record: RoundRecord): RoundRecord => {
    const { round, outcome } = record.state;
    return { ...record, state: withCuesPlayed(record.state, outcome ? round : round - 1) };
  };

  const rounds = roundsOf(save, open).map(upgraded);
  const round = rounds.at(-1) ?? open;
  const log = save.history?.log ?? [];
  const states = rounds.map(({ state }) => state);
  const cast = castFrom(states, [...(save.changes ?? []), ...statChangesIn(log)]);
  const { question, state: delta } = save.prompt;
  const state = delta && stateBeside('prompt.state', delta, open.state);
  const switches = setAside.map(
    ({ ruleset: rules, state, changes }): Switch => ({
      rules,
      state: withScriptLike(open.state, state, setAside.at(-1)?.state.round ?? 0),
      cast: castFrom([state], changes),
      lastEvent: 0,
      rounding: fractions,
    }),
  );
  return {
    round,
    present: presentOf(ruleset, round, cast, { question, state }),
    past: rounds.slice(0, -1),
    lastRound: save.lastRound && upgraded(roundBeside('lastRound.record', save.lastRound.record, open)),
    log: withAudiences(ruleset, log, [...setAside.map((earlier) => earlier.state), ...states]),
    switches,
    notes: state ? [] : uncheckedNotes(ruleset, round),
  };
}
