import { callRuleset, type Problem, rulesetFault } from '../errors';
import { nearestName, quote } from '../hints';
import { LIMITS, overLimit } from '../limits';
import { copyVehicle } from '../model/copy-state';
import type { Stats } from '../model/game';
import { asJson } from '../model/json';
import { type Ruleset, rulesOf } from '../model/ruleset';
import type { JsonSchema } from '../model/schema';
import type { ChaseState, Pursuer, Vehicle } from '../model/state';
import { canDrive } from '../rules/crew';
import { isFugitive } from '../rules/ranking';
import { fieldsOfOtherSide } from './build';
import { findNonJson } from './plain';
import { currentFields } from './portable';
import { schemasOf } from './ruleset-schemas';
import { stateSchema } from './state-schema';
import { fillAndCheck } from './validate';

export function assertRosterSize(vehicles: readonly { id: string; crew?: readonly unknown[] }[]): void {
  if (vehicles.length > LIMITS.vehicles) throw overLimit('vehicles', `The chase has ${vehicles.length} vehicles`);
  for (const { id, crew = [] } of vehicles) {
    if (crew.length > LIMITS.crew) throw overLimit('crew', `${quote(id)} has ${crew.length} people aboard`);
  }
}

type Report = (field: string, message: string) => void;

function checkCurrentValues(schema: JsonSchema, stats: Stats, report: Report): void {
  for (const [current, maximum] of currentFields(schema)) {
    if (Number(stats[current]) <= Number(stats[maximum])) continue;
    report(
      `stats.${current}`,
      `is ${quote(stats[current])}, but must be at most ${maximum}, which is ${stats[maximum]}`,
    );
  }
}

/** Only a quarry that flees on its own account can be followed or escorted. */
function checkFugitive(field: string, id: string, all: readonly Vehicle[], report: Report): void {
  const named = all.find((vehicle) => vehicle.id === id);
  if (named && isFugitive(named)) return;
  const fugitives = all.filter(isFugitive).map((vehicle) => vehicle.id);
  const what = named?.escorts === undefined ? 'no quarry' : 'an escort';
  report(field, `is ${quote(id)}, which is ${what}; ${nearestName(id, fugitives)}`);
}

function checkPursuit(
  { gap: scale, track }: Ruleset,
  { follows, gap, status }: Pursuer,
  all: readonly Vehicle[],
  report: Report,
): void {
  checkFugitive('follows', follows, all, report);
  const inRange = status !== 'running' || (gap >= scale.min && gap <= scale.max);
  if (!inRange || !(scale.fractional ? Number.isFinite(gap) : Number.isInteger(gap))) {
    const wanted = `a ${scale.fractional ? '' : 'whole '}number from ${scale.min} to ${scale.max}`;
    const origin = track ? '. On a track, it follows from the places' : '';
    report('gap', `is ${quote(gap)}, but must be ${wanted}, or close, medium or far${origin}`);
  }
}

function checkVehicle(ruleset: Ruleset, vehicle: Vehicle, all: readonly Vehicle[], report: Report): void {
  const { side, status, crew } = vehicle;
  if (status === (side === 'quarry' ? 'dropped' : 'escaped') && vehicle.escorts === undefined) {
    report(
      'status',
      `is "${status}", but a ${side} that leaves the chase is "${side === 'quarry' ? 'escaped' : 'dropped'}"`,
    );
  }
  if (status === 'running' && !canDrive(crew[0]))
    report('status', 'is "running", but no active driver is at the wheel');
  if (vehicle.side === 'pursuer') checkPursuit(ruleset, vehicle, all, report);
  else if (vehicle.escorts !== undefined) checkFugitive('escorts', vehicle.escorts, all, report);
  for (const { path, message } of fieldsOfOtherSide(side, vehicle, '')) report(path, message);
  checkCurrentValues(schemasOf(ruleset).vehicle, vehicle.stats, report);
}

function checkSettled(ruleset: Ruleset, vehicle: Vehicle, report: Report): void {
  if (!ruleset.settle) return;
  const settled = copyVehicle(vehicle);
  const people = settled.crew.slice();
  ruleset.settle(settled, rulesOf(ruleset));
  if (vehicle.status === 'running' && settled.status !== 'running') {
    report('status', `is "running", but its stats make it "${settled.status}"`);
  }
  for (const [seat, { status }] of people.entries()) {
    if (status !== vehicle.crew[seat]?.status)
      report(`crew[${seat}].status`, 'is "active", but their stats make it "out"');
  }
}

/** What is wrong with a state that already fits its schema. The `sound` vehicles are known to agree with their stats. */
export function inconsistencies(ruleset: Ruleset, state: ChaseState, sound: readonly Vehicle[] = []): Problem[] {
  assertRosterSize(state.vehicles);
  if (!state.vehicles.some(isFugitive))
    return [{ path: 'vehicles', message: 'has no quarry, but a chase needs one that is no escort' }];
  const problems: Problem[] = [];
  const ids = new Set<string>();
  const claim = (id: string, report: Report): void => {
    if (ids.has(id)) report('id', `is ${quote(id)}, which is taken; ids must differ`);
    ids.add(id);
  };
  for (const [place, vehicle] of state.vehicles === sound ? [] : state.vehicles.entries()) {
    const report: Report = (field, message) => problems.push({ path: `vehicles[${place}].${field}`, message });
    claim(vehicle.id, report);
    checkVehicle(ruleset, vehicle, state.vehicles, report);
    const hasChanged = sound[place] !== vehicle;
    if (hasChanged) checkSettled(ruleset, vehicle, report);
    vehicle.crew.forEach(({ id, stats }, seat) => {
      const reportPerson: Report = (field, message) => report(`crew[${seat}].${field}`, message);
      claim(id, reportPerson);
      if (hasChanged) checkCurrentValues(schemasOf(ruleset).crew, stats, reportPerson);
    });
  }
  if (problems.length > 0 || !ruleset.invariants) return problems;
  return Array.from(ruleset.invariants(state, rulesOf(ruleset)), ({ vehicle, field, message }) => ({
    path: vehicle ? `vehicles[${state.vehicles.indexOf(vehicle)}].${field}` : field,
    message,
  }));
}

export function fillAndCheckState(ruleset: Ruleset, state: ChaseState): Problem[] {
  const misfits = fillAndCheck(stateSchema(ruleset), state);
  return misfits.length > 0 ? misfits : inconsistencies(ruleset, state);
}

/** Everything wrong with a state: against the ruleset's schemas, the engine's own rules and the ruleset's invariants. */
export function stateProblems(ruleset: Ruleset, state: ChaseState): Problem[] {
  const notJson = findNonJson(state, { nesting: 2 * LIMITS.nesting, values: Number.POSITIVE_INFINITY });
  if (notJson.length > 0) return notJson;
  return fillAndCheckState(ruleset, asJson(state));
}

/** Fails in the ruleset's name unless its rules have left a state that a save could hold. */
export function assertSound(ruleset: Ruleset, state: ChaseState): void {
  const [problem] = callRuleset(ruleset, () => fillAndCheckState(ruleset, state));
  if (problem) throw rulesetFault(ruleset, `it left a state in which ${problem.path} ${problem.message}.`);
}
