import { schemasOf } from '../input/ruleset-schemas';
import type { Message } from '../model/events';
import type { Ruleset } from '../model/ruleset';
import { settingChanges, vehicleChanges } from '../round/changes';
import { frozenEvent } from '../round/events';
import type { ChaseParts } from '../save/format';
import { describeEvent } from '../text/describe';
import type { Run } from './run';

/** Tells where today's rules have played a saved round to other stats than those that it had when it was saved. */
export function driftNotes(ruleset: Ruleset, saved: ChaseParts['prompt'], { record, state }: Run): Message[] {
  const { round } = state;
  if (!saved.state) {
    // A newcomer gets today's stats for its kind.
    const hasPlayed = record.answers.some((entry) => entry.type !== 'edit' || entry.edit.type.startsWith('add-'));
    return saved.byOtherVersion && hasPlayed ? [{ key: 'replayed-unchecked', values: { round } }] : [];
  }
  const schemas = schemasOf(ruleset);
  const changes = [
    ...settingChanges(schemas.scene, 'scene', saved.state.scene, state.scene),
    ...saved.state.vehicles.flatMap((was) =>
      vehicleChanges(schemas, state, was, state.vehicles.find(({ id }) => id === was.id) ?? was),
    ),
  ].flatMap((event) => (event.quiet ? [] : describeEvent(ruleset, frozenEvent({ n: 0, round, ...event }))));
  return changes.length > 0 ? [{ key: 'replayed-with', values: { round, changes: changes.join('; ') } }] : [];
}
