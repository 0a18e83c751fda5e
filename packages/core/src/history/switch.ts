import { callRuleset } from '../errors';
import { stampOf } from '../model/lineage';
import { frozenEvent, noteEvent } from '../round/events';
import { carryOver } from '../switching/carry-over';
import type { Wording } from '../text/wording';
import { SWITCH_KEY, withTextFixed } from './log';
import { isUnderWay } from './present';
import { Timeline } from './timeline';

/** What it means for the open round to begin again. */
function restartNotes({ present, open: { pause, record, cued }, wording }: Timeline): string[] {
  if (!isUnderWay(present)) return [];
  const hasBegun = record.answers.some(({ type }) => type === 'round');
  const titleOf = (procedure: string): string => wording.say(`procedure.${procedure}`);
  const unfinished = pause?.procedure
    ? `the procedure ${titleOf(pause.procedure)}`
    : pause?.type === 'roll' && 'the action that was waiting for dice';
  return [
    ...(hasBegun ? [`Round ${present.state.round} starts again, from how things stand now.`] : []),
    ...(unfinished ? [`The rest of ${unfinished} is dropped.`] : []),
    ...(cued.length > 0 ? [`So is what its cue had yet to call for: ${cued.map(titleOf).join(', ')}.`] : []),
  ];
}

/** A timeline that goes on from another's present under other rules. The other is left as it is. */
export function switchTimeline(old: Timeline, wording: Wording): { timeline: Timeline; notes: string[] } {
  const [from, to] = [old.ruleset, wording.ruleset];
  const { round: record, present, past, log, switches } = old.history;
  const { state, cast, rounding, notes } = carryOver(from, to, present, switches);
  const rules = stampOf(to);
  const lastEvent = present.lastEvent + 1;
  const announcement = noteEvent('referee', {
    key: SWITCH_KEY,
    values: { from: from.name, to: to.name },
    public: true,
  });
  const history = {
    round: { rules, state, answers: [], eventsBefore: lastEvent },
    present: { rules, state, cast, lastEvent, question: state.outcome ? undefined : 'round' },
    past: [...past, { ...record, switched: true as const }],
    log: [
      ...callRuleset(from, () => withTextFixed(old.wording, log)),
      frozenEvent(lastEvent, state.round, announcement),
    ],
    switches: [...switches, { ...present, rounding }],
  };
  return { timeline: Timeline.resume(wording, history, old.wordings), notes: [...restartNotes(old), ...notes] };
}
