import type { ChaseState, CrewMember, Vehicle } from '../model/state';

/** Each person's place, as text that differs if they are in another vehicle, or have taken or left the wheel. */
export const seatsIn = ({ vehicles }: ChaseState): Map<CrewMember, string> =>
  new Map(vehicles.flatMap(({ id, crew }) => crew.map((person, seat) => [person, `${id}:${seat === 0}`])));

/**
 * A ruleset deals out turns seat by seat, so it could give two to someone who changes seats in the middle of a round,
 * or none. This sees to it that they have one.
 */
export class Turns {
  private taken: CrewMember[] = [];
  private reseated: CrewMember[] = [];

  startRound(): void {
    if (this.taken.length > 0) this.taken = [];
    if (this.reseated.length > 0) this.reseated = [];
  }

  noteTurn(person: CrewMember): void {
    this.taken.push(person);
  }

  noteReseating(before: ReadonlyMap<CrewMember, string>, state: ChaseState): void {
    for (const [person, seat] of seatsIn(state)) if (before.get(person) !== seat) this.reseated.push(person);
  }

  hasHad(person: CrewMember): boolean {
    return this.taken.includes(person);
  }

  isSpent(person: CrewMember): boolean {
    return this.reseated.includes(person) && this.taken.includes(person);
  }

  /** The next person who has changed seats and had no turn, if they are one who gets a turn in any seat. */
  nextOwed({ vehicles }: ChaseState): { vehicle: Vehicle; person: CrewMember } | undefined {
    for (const person of this.reseated) {
      const vehicle = vehicles.find(({ crew }) => crew.includes(person));
      if (vehicle && !this.taken.includes(person) && (person.player || person.weapon)) return { vehicle, person };
    }
    return undefined;
  }
}
