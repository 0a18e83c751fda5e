import { schemasOf } from '../input/ruleset-schemas';
import { isMeantFor, stepsToCome } from '../model/cues';
import type { Edit, SceneAction } from '../model/edits';
import type { Message } from '../model/events';
import { own, sameJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { CrewSpec, VehicleSpec } from '../model/specs';
import type { ChaseState, Vehicle } from '../model/state';
import { type Side, STANDING_ACTIONS, WEAPONS } from '../model/words';
import { isFugitive } from '../rules/ranking';
import { humanize } from '../text/wording';

// What chasekit assumes where the referee has not said, and the referee may not expect.

/** A weapon that is given by some of its stats, with no kind, gets the rest from a pistol. */
function assumedOf(ruleset: Ruleset, vehicle: string, weapon: CrewSpec['weapon']): Message[] {
  if (typeof weapon !== 'object' || weapon === null || weapon.kind !== undefined) return [];
  const usual = ruleset.portable?.weapons;
  const fields = Object.entries(schemasOf(ruleset).weapon.properties ?? {}).flatMap(([name, field]) => {
    const [pistols, ...others] = WEAPONS.map((kind) => usual?.[kind]?.[name] ?? field.default);
    const dependsOnKind = others.some((other) => !sameJson(other, pistols));
    return dependsOnKind && !(name in weapon) ? (field.title ?? humanize(name)) : [];
  });
  return fields.length > 0 ? [{ key: 'weapon-assumed', values: { vehicle, fields } }] : [];
}

const assumedAboard = (ruleset: Ruleset, { id, name = id, crew = [] }: VehicleSpec): Message[] =>
  crew.flatMap(({ weapon }) => assumedOf(ruleset, name, weapon));

/** Pursuers stay with their quarry when its last occupant leaves it. */
function assumedOfMove(vehicles: readonly Vehicle[], mover: string, to: string): Message[] {
  const left = vehicles.find(({ crew }) => crew.length === 1 && crew[0]?.id === mover);
  const isFollowed = vehicles.some(({ follows, status }) => follows === left?.id && status === 'running');
  const movesToQuarry = vehicles.some(
    ({ id, side, escorts }) => id === to && side === 'quarry' && escorts !== left?.id,
  );
  return left && isFollowed && movesToQuarry ? [{ key: 'quarry-deserted', values: { vehicle: left.name } }] : [];
}

/** What has to be assumed to make an edit in a state. */
export function assumedInEdit(ruleset: Ruleset, { vehicles }: ChaseState, edit: Edit): Message[] {
  if (edit.type === 'add-vehicle') return assumedAboard(ruleset, edit.vehicle);
  if (edit.type === 'add-crew') return assumedOf(ruleset, edit.vehicle, edit.crew.weapon);
  if (edit.type === 'move-crew') return assumedOfMove(vehicles, edit.crew, edit.vehicle);
  if (edit.type !== 'crew') return [];
  // A weapon that is already held keeps the stats that an edit leaves out.
  const carrier = vehicles.find(({ crew }) => crew.some(({ id, weapon }) => id === edit.crew && !weapon));
  return carrier ? assumedOf(ruleset, carrier.name, edit.weapon) : [];
}

/** A quarry that nobody follows gets away at the end of round 1, which is seldom what is meant. */
function unfollowedIn(opening: ChaseState, edits: readonly Edit[]): Message[] {
  const ordersIn = (edit: Edit): { follows?: string; side?: Side; escorts?: string | null } =>
    edit.type === 'add-vehicle' ? edit.vehicle : edit.type === 'vehicle' ? edit : {};
  const orders = [...opening.vehicles, ...edits.map(ordersIn)];
  // A pursuer that arrives with no orders goes after the quarry that has the fewest.
  const untold = orders.filter(({ side, follows }) => side === 'pursuer' && follows === undefined).length;
  const quarries = opening.vehicles.filter((vehicle) => isFugitive(vehicle) && vehicle.status === 'running');
  const isFollowed = ({ id }: Vehicle): boolean => orders.some(({ follows }) => follows === id);
  const ward = quarries.find(isFollowed)?.id ?? '';
  return quarries
    .filter((quarry) => !isFollowed(quarry))
    .slice(untold)
    .map(({ name }) => ({ key: 'quarry-unfollowed', values: { vehicle: name, ward } }));
}

/** The cues that are set for a round after the chase must have ended. */
function tooLateIn({ goal, script = [] }: ChaseState, edits: readonly Edit[]): Message[] {
  if (!goal || edits.some(({ type }) => type === 'goal')) return [];
  return script.flatMap(({ round = 0 }) =>
    round > goal.round ? { key: 'cue-after-goal', values: { round, goal: goal.round } } : [],
  );
}

/** The triggers that wait for the only quarry to escape, which ends the chase before they are tested. */
function neverTestedIn({ vehicles, script = [] }: ChaseState, edits: readonly Edit[]): Message[] {
  const [only, another] = vehicles.filter(isFugitive);
  if (!only || another || edits.some(({ type }) => type === 'add-vehicle')) return [];
  return script.flatMap(({ when }, place) =>
    when?.vehicle === only.id && when.status === 'escaped'
      ? { key: 'trigger-too-late', values: { cue: place + 1, vehicle: only.name } }
      : [],
  );
}

/** The scene actions that push out one of the rules' own, or that nobody is offered. */
function slipsInActions(ruleset: Ruleset, { vehicles, actions = [] }: ChaseState, edits: readonly Edit[]): Message[] {
  const mayGainPlayers = edits.some(({ type }) => ['add-vehicle', 'add-crew', 'move-crew', 'crew'].includes(type));
  const isUntaken = (action: SceneAction): boolean => {
    const isForPlayers = action.by === undefined && !STANDING_ACTIONS.includes(action.id);
    const concerned = vehicles.filter((vehicle) => isMeantFor(action, vehicle));
    const hasPlayer = concerned.some(({ crew }) => crew.slice(1).some(({ player }) => player));
    return isForPlayers && !hasPlayer && !mayGainPlayers;
  };
  const replacing = actions.filter(({ id }) => own(ruleset.actions, id));
  const untaken = actions.filter((action) => !replacing.includes(action) && isUntaken(action));
  const names = untaken.map(({ id, name = id }) => `"${name}"`);
  return [
    ...replacing.map(({ id }) => ({ key: 'action-replaces', values: { id } })),
    ...(names.length > 0 ? [{ key: 'action-untaken', values: { names: names.join(', ') } }] : []),
  ];
}

/** What has to be assumed to start a scenario and to play its cues, and what in it may be a slip. */
export function assumedInScenario(ruleset: Ruleset, { vehicles }: Scenario, opening: ChaseState): Message[] {
  const edits = stepsToCome(opening).flatMap(({ steps }) => steps.edits ?? []);
  return [
    ...vehicles.flatMap((spec) => assumedAboard(ruleset, spec)),
    ...edits.flatMap((edit) => assumedInEdit(ruleset, opening, edit)),
    ...unfollowedIn(opening, edits),
    ...tooLateIn(opening, edits),
    ...neverTestedIn(opening, edits),
    ...slipsInActions(ruleset, opening, edits),
  ];
}
