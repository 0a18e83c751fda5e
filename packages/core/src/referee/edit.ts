import { quote } from '../hints';
import { buildGoal } from '../input/build';
import { inconsistencies } from '../input/consistency';
import { idsIn } from '../input/names';
import { schemasOf } from '../input/ruleset-schemas';
import { badField, EDIT, INPUT, refuseIfAny } from '../input/validate';
import type { Edit, RefereeStep } from '../model/edits';
import { deepFreeze } from '../model/json';
import type { Note } from '../model/requests';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { signed } from '../text/wording';
import { afterEdit } from './arrival';
import { lookUp } from './lookup';
import { type Edited, withVehicle } from './revise';
import { addPerson, addVehicle, changeSide, changeWard, movePerson, removePerson, removeVehicle } from './roster-edits';
import { withSecretMarks } from './secret-marks';
import { editPerson, editVehicle, withChanges } from './stat-edits';

type EditOf<Type> = Extract<Edit, { type: Type }>;

const NAMING_FIELDS = ['vehicle', 'crew', 'target', 'occupant', 'follows', 'escorts', 'driver'];

function newcomersIn(edit: Edit): ReadonlySet<unknown> {
  if (edit.type === 'add-vehicle') return idsIn([edit.vehicle]);
  return new Set(edit.type === 'add-crew' && edit.crew.id !== undefined ? [edit.crew.id] : []);
}

/** A paused rule is working through the vehicles and their crews, so these cannot happen under it. */
export const waitsForRoundEnd = (edit: Edit): boolean =>
  ['add-vehicle', 'remove-vehicle', 'add-crew', 'remove-crew'].includes(edit.type) ||
  (edit.type === 'vehicle' && (edit.side !== undefined || edit.escorts !== undefined));

/** Refuses a step that names a newcomer whose arrival is among the edits that are `waiting`. */
export function assertHasJoined(step: RefereeStep, waiting: readonly Edit[]): void {
  const [input, fields] = step.type === 'edit' ? [EDIT, step.edit] : [INPUT, step.input];
  for (const [field, id] of Object.entries(fields)) {
    if (!NAMING_FIELDS.includes(field) || !waiting.some((edit) => newcomersIn(edit).has(id))) continue;
    throw badField(input, field, `is ${quote(id)}, which joins at the end of this round; try again then`);
  }
}

function editModifiers(state: ChaseState, edit: EditOf<'modifier' | 'remove-modifier'>): Edited {
  const vehicle = lookUp(EDIT, 'vehicle', edit.vehicle, state.vehicles);
  const { label } = edit;
  const modifiers = vehicle.modifiers.filter((modifier) => modifier.label !== label);
  const wasSecret = vehicle.modifiers.some((modifier) => modifier.label === label && modifier.secret);
  let note: Note = { key: 'referee.remove-modifier', vehicle, values: { label } };
  if (edit.type === 'modifier') {
    const { value, until = 'next-check', crew, on, secret } = edit;
    const person = crew === undefined ? undefined : lookUp(EDIT, 'crew', crew, vehicle.crew);
    modifiers.push({ label, value, until, ...(crew && { crew }), ...(on && { on }), ...(secret && { secret }) });
    const scope = on ? `.${on}` : '';
    // `vehicle` is whoever gets it.
    note = {
      key: `referee.modifier.${until}${scope}`,
      vehicle,
      values: { label, value: signed(value), vehicle: (person ?? vehicle).name },
    };
  } else
    lookUp(
      EDIT,
      'label',
      label,
      vehicle.modifiers.map((modifier) => ({ id: modifier.label })),
    );
  return {
    state: withVehicle(state, { ...vehicle, modifiers: deepFreeze(modifiers) }),
    note,
    secret: edit.type === 'remove-modifier' && wasSecret,
  };
}

function assertToCome({ round }: ChaseState, path: string, wanted: number): void {
  if (wanted < round) throw badField(EDIT, path, `is ${wanted}, but must be at least this round, ${round}`);
}

function editGoal({ goal: old, ...state }: ChaseState, { goal: spec, secret = false }: EditOf<'goal'>): Edited {
  if (!spec) return { state, note: { key: 'referee.no-goal' }, secret: old?.secret };
  assertToCome(state, 'goal.round', spec.round);
  const goal = buildGoal({ ...spec, secret: secret || spec.secret === true });
  const values = { name: goal.name, round: goal.round };
  const note = { key: goal.outcome === 'caught' ? 'referee.goal.caught' : 'referee.goal', values, public: true };
  return { state: { ...state, goal, roundLimit: Math.max(state.roundLimit, goal.round) }, note, secret: goal.secret };
}

function editedBy(ruleset: Ruleset, state: ChaseState, edit: Edit): Edited {
  const schemas = schemasOf(ruleset);
  const told = (changes: Partial<ChaseState>, values?: Note['values']): Edited => ({
    state: { ...state, ...changes },
    note: { key: `referee.${edit.type}`, values, public: true },
  });
  switch (edit.type) {
    case 'vehicle': {
      const sided = edit.side ? changeSide(ruleset, state, edit.vehicle, edit.side) : state;
      return editVehicle(
        ruleset,
        edit.escorts === undefined ? sided : changeWard(sided, edit.vehicle, edit.escorts),
        edit,
      );
    }
    case 'crew':
      return editPerson(ruleset, state, edit);
    case 'modifier':
    case 'remove-modifier':
      return editModifiers(state, edit);
    case 'add-vehicle':
      return addVehicle(ruleset, state, edit.vehicle);
    case 'remove-vehicle':
      return removeVehicle(state, edit.vehicle);
    case 'add-crew':
      return addPerson(ruleset, state, edit.vehicle, edit.crew);
    case 'move-crew':
      return movePerson(ruleset, state, edit.crew, edit.vehicle);
    case 'remove-crew':
      return removePerson(ruleset, state, edit.crew);
    case 'scene':
      return told({ scene: withChanges(schemas.scene, state.scene, edit.scene, 'scene') });
    case 'options':
      return told({ options: withChanges(schemas.options, state.options, edit.options, 'options') });
    case 'road': {
      const scene = withChanges(schemas.scene, state.scene, ruleset.portable?.roads?.[edit.road], 'road');
      return told({ road: edit.road, scene }, { road: { key: `road.${edit.road}` } });
    }
    case 'goal':
      return editGoal(state, edit);
    case 'round-limit':
      assertToCome(state, 'rounds', edit.rounds);
      return told({ roundLimit: edit.rounds }, { rounds: edit.rounds });
    case 'say':
      return { state, note: { key: 'referee.say', values: { text: edit.text }, public: true } };
    case 'call':
      return edit.reason
        ? { state, note: { key: 'referee.call-with-reason', values: { reason: edit.reason }, public: true } }
        : { state, note: { key: 'referee.call' } };
  }
}

/**
 * What an edit makes of a state, which it leaves as it is. It refuses an edit that would leave the state at odds with
 * itself or with the rules. If the edit is a call, it is for the engine to end the chase.
 */
export function applyEdit(ruleset: Ruleset, before: ChaseState, edit: Edit): Edited {
  const edited = editedBy(ruleset, before, edit);
  const { note } = edited;
  const secret = edit.secret || edited.secret;
  if (edited.state === before) return { state: before, note, secret };
  const state = edited.state.vehicles === before.vehicles ? edited.state : afterEdit(ruleset, edited.state, edit);
  refuseIfAny(EDIT, inconsistencies(ruleset, state, before.vehicles));
  return { state: withSecretMarks(ruleset, before, state, edit), note, secret };
}

/** Refuses to give a newcomer the id of someone who has left, or one that is `reserved` for someone to come. */
export function assertFreshIds({ departed = [] }: ChaseState, edit: Edit, reserved: readonly string[] = []): void {
  if (departed.length + reserved.length === 0) return;
  const path = edit.type === 'add-vehicle' ? 'vehicle' : 'crew';
  const ids = newcomersIn(edit);
  const gone = departed.find(({ id }) => ids.has(id));
  if (gone)
    throw badField(
      EDIT,
      path,
      `has the id ${quote(gone.id)}, which ${gone.name} had; ids are never reused, so choose another`,
    );
  const kept = reserved.find((id) => ids.has(id));
  if (kept) throw badField(EDIT, path, `has the id ${quote(kept)}, which a cue brings in later; choose another`);
}
