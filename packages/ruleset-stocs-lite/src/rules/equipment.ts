import type { Tally } from '@chasekit/core';
import type { Play, Table } from '../play';
import type { Car, Fault, Mount, Person } from '../schema';
import { rollTask, taskTally } from './checks';
import { asCount, capped } from './condition';
import { befalls } from './mishaps';
import type { Rules } from './named';

/** The name by which a vehicle's fire control counts among its devices. */
export const FIRE_CONTROL = 'fire control';

const NO_MOUNTS: readonly Mount[] = [];
const USUAL_DEVICES: readonly string[] = ['radio'];

export const mountsOf = ({ stats }: Car): readonly Mount[] => stats.weapons ?? NO_MOUNTS;

/** Passengers take a traversing weapon each, in the order of their seats. The driver has all the others. */
export function gunnerOf(car: Car, mount: Mount): Person | undefined {
  const turrets = mountsOf(car).filter(({ fixed }) => !fixed);
  const passengers = car.crew.filter(({ status, boarder }, seat) => seat > 0 && status === 'active' && !boarder);
  return passengers[turrets.indexOf(mount)] ?? car.crew[0];
}

export const isArmed = (car: Car, person: Person): boolean =>
  person.weapon !== null || (car.stats.weapons?.some((mount) => gunnerOf(car, mount) === person) ?? false);

export function devicesOf({ stats }: Car): readonly string[] {
  const devices = stats.devices ?? USUAL_DEVICES;
  return stats.fireControl ? [...devices, FIRE_CONTROL] : devices;
}

export const equipmentOf = (car: Car): string[] => [...mountsOf(car).map(({ name }) => name), ...devicesOf(car)];

export const faultOf = ({ stats }: Car, name: string): Fault | undefined =>
  stats.faults.find((fault) => fault.name === name);

export function isWorking(car: Car, name: string): boolean {
  const fault = faultOf(car, name);
  return !fault || fault.state === 'jury-rigged';
}

const penaltyOf = (rules: Rules, { vam }: Fault): number => asCount(rules.juryRigPenalty(vam));

/** What a weapon or device adds to the tasks that use it, which is nothing unless it has been hit. */
export function faultModifier(rules: Rules, car: Car, name: string): number {
  const fault = faultOf(car, name);
  return fault ? 0 - penaltyOf(rules, fault) : 0;
}

export function breakEquipment(table: Table, car: Car, name: string, vam: number): void {
  const state = befalls(table, car, 'equipment-loss', vam) ? 'destroyed' : 'disabled';
  const earlier = faultOf(car, name);
  if (earlier) {
    earlier.vam = capped(earlier.vam + vam);
    earlier.state = state;
  } else car.stats.faults.push({ name, vam, state });
  table.emit({ key: `equipment.${state}`, vehicle: car, values: { name }, public: true });
}

export const mechanicTally = (play: Play, car: Car, person: Person): Tally =>
  taskTally(play, car, person, 'other', [{ key: 'mechanic', value: person.stats.mechanic }]);

/** The repair roll that gets something disabled working again, with a lasting penalty. */
export function juryRig(play: Play, car: Car, person: Person, fault: Fault): boolean {
  const { table } = play;
  if (!rollTask(table, car, person, 'jury-rig', mechanicTally(play, car, person)).success) return false;
  fault.state = 'jury-rigged';
  table.emit({
    key: 'equipment.jury-rigged',
    vehicle: car,
    values: { name: fault.name, vam: penaltyOf(table.rules, fault) },
  });
  return true;
}
