import type { Game } from '../model/game';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import type { Side } from '../model/words';
import { refuse } from './refusals';

/** Whoever is at the wheel. Only a vehicle that is out of the chase can have nobody there. */
export function driverOf<G extends Game>(vehicle: Vehicle<G>): CrewMember<G> {
  return vehicle.crew[0] ?? refuse(`Nobody is aboard "${vehicle.id}". Add a crew member first.`);
}

/** Everyone aboard who is not out, the driver first. */
export const ableCrew = <G extends Game>(vehicle: Vehicle<G>): CrewMember<G>[] =>
  vehicle.crew.filter((person) => person.status === 'active');

/** The passengers who get a turn: those who are armed, and every player character. */
export const actingPassengers = <G extends Game>(vehicle: Vehicle<G>): CrewMember<G>[] =>
  vehicle.crew.filter((person, seat) => seat > 0 && person.status === 'active' && (person.player || person.weapon));

export const canDrive = (person: CrewMember | undefined): boolean => person?.status === 'active' && !person.boarder;

/** Whether someone of the other side is aboard, and on their feet. */
export const isBoarded = <G extends Game>({ crew }: Vehicle<G>): boolean =>
  crew.some(({ boarder, status }) => boarder && status === 'active');

export function giveWheel<G extends Game>(vehicle: Vehicle<G>, driver: CrewMember<G>): void {
  vehicle.crew = [driver, ...vehicle.crew.filter((person) => person !== driver)];
}

export function replaceLostDriver<G extends Game>(vehicle: Vehicle<G>): void {
  if (vehicle.status !== 'running' || canDrive(vehicle.crew[0])) return;
  const relief = vehicle.crew.find(canDrive);
  if (relief) giveWheel(vehicle, relief);
  else vehicle.status = 'stopped';
}

/** Takes a person out of action. If they were driving, a passenger takes the wheel or else the vehicle stops. */
export function knockOut<G extends Game>(vehicle: Vehicle<G>, person: CrewMember<G>): void {
  person.status = 'out';
  replaceLostDriver(vehicle);
}

/** The side that someone aboard a vehicle is on, or with nobody named, the vehicle's own. */
export function sideOf({ side }: Pick<Vehicle, 'side'>, person?: Pick<CrewMember, 'boarder'>): Side {
  if (!person?.boarder) return side;
  return side === 'quarry' ? 'pursuer' : 'quarry';
}

/** As `sideOf`, for someone whom the referee may have moved out of a vehicle while a rule was still dealing with them there. */
export function presentSideOf({ vehicles }: ChaseState, vehicle: Vehicle, person: CrewMember | undefined): Side {
  const hasMoved = person !== undefined && !vehicle.crew.includes(person);
  return sideOf((hasMoved && vehicles.find(({ crew }) => crew.includes(person))) || vehicle, person);
}
