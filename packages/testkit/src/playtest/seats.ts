import { type CrewMember, type Ruleset, type Side, sideOf, startChase, type Vehicle } from '@chasekit/core';
import { usualPick, withDriver } from './habits';
import type { Matchup } from './matchups';
import { type Baseline, type Gain, gainOver, runTrial } from './trial';

/** What one person's choices are worth to their side, against always taking the first open option. */
export interface SeatResult extends Gain {
  readonly side: Side;
  readonly seat: 'driver' | 'passenger';
  /** The person and their vehicle, such as `Inés (Van)`. */
  readonly who: string;
}

/** The least that a seat's choices should be worth. */
const LEAST_GAIN = { driver: 0.05, passenger: 0.02 };

export const isIdle = ({ seat, gain }: SeatResult): boolean => gain < LEAST_GAIN[seat];

/** The players, or in a written scenario that has none, the drivers. */
function seatsIn(ruleset: Ruleset, { scenario, purpose }: Matchup): { vehicle: Vehicle; person: CrewMember }[] {
  const { vehicles } = startChase(ruleset, scenario).state;
  const everyone = vehicles.flatMap((vehicle) => vehicle.crew.map((person) => ({ vehicle, person })));
  const players = everyone.filter(({ person }) => person.player);
  if (players.length > 0 || purpose !== 'example') return players;
  return everyone.filter(({ vehicle, person }) => person === vehicle.crew[0]);
}

/** Has each player in turn take the first open option of every choice, which is the one that costs nothing. */
export function trySeats(ruleset: Ruleset, matchup: Matchup, baseline: Baseline): SeatResult[] {
  return seatsIn(ruleset, matchup).map(({ vehicle, person }) => {
    const idle = withDriver(ruleset, (choice, open) =>
      (choice.crew ?? choice.vehicle.crew[0])?.id === person.id ? open[0] : usualPick(choice, open),
    );
    const side = sideOf(vehicle, person);
    return {
      side,
      seat: person === vehicle.crew[0] ? 'driver' : 'passenger',
      who: `${person.name} (${vehicle.name})`,
      ...gainOver(runTrial(idle, matchup.scenario, baseline.confirm), baseline.onConfirm, side),
    };
  });
}
