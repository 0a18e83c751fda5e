import { type ChaseEvent, sumTerms } from '@chasekit/core';
import { stateProblems } from '@chasekit/core/forms';
import { insist, insistSame } from '../assert';
import { play } from '../playthrough';
import type { PlayLaw } from './law';

export const invariantsHold: PlayLaw = (ruleset, playthrough) =>
  play(ruleset, playthrough, {
    at({ state }) {
      for (const { vehicle, field, message } of ruleset.invariants?.(state, ruleset.rules ?? {}) ?? []) {
        throw new Error(`In round ${state.round}, ${vehicle ? `${vehicle.id}.` : ''}${field} ${message}.`);
      }
    },
  });

export const stateStaysValid: PlayLaw = (ruleset, playthrough) =>
  play(ruleset, playthrough, {
    at({ state }) {
      const [problem] = stateProblems(ruleset, state);
      insist(!problem, `In round ${state.round}, ${problem?.path} ${problem?.message}.`);
    },
  });

function insistOutVehiclesRest(log: readonly ChaseEvent[], outAtStart: readonly string[]): void {
  const out = new Set(outAtStart);
  let outBeforeRound = new Set<string>();
  // The referee may call for a roll from anyone, or take a vehicle out in the middle of its action.
  const refereeRounds = new Set(log.filter(({ type }) => type === 'referee').map(({ round }) => round));
  for (const event of log) {
    const { type, vehicle = '', round, key } = event;
    if (type === 'round') outBeforeRound = new Set(out);
    if (event.type === 'change' && event.stat === 'status' && event.crew === undefined) {
      if (event.to === 'running') out.delete(vehicle);
      else out.add(vehicle);
    }
    if (key === 'referee.remove-vehicle') out.delete(vehicle);
    if (refereeRounds.has(round) || (type !== 'check' && type !== 'choice')) continue;
    const acts = outBeforeRound.has(vehicle) || (event.type === 'choice' && event.unattended);
    insist(!acts, `In round ${round}, "${vehicle}" makes the ${type} "${key}" although it is out of the chase.`);
  }
}

export const rosterStaysWhole: PlayLaw = (ruleset, playthrough) => {
  let outAtStart: string[] | undefined;
  const expected = new Set(playthrough.scenario.vehicles.map(({ id }) => id));
  let read = 0;
  const { log } = play(ruleset, playthrough, {
    at({ state: { vehicles }, log }) {
      outAtStart ??= vehicles.filter(({ status }) => status !== 'running').map(({ id }) => id);
      for (const { key, vehicle = '' } of log.slice(read)) {
        if (key === 'referee.add-vehicle') expected.add(vehicle);
        if (key === 'referee.remove-vehicle') expected.delete(vehicle);
      }
      read = log.length;
      insistSame(
        vehicles.map(({ id }) => id),
        [...expected],
        'The vehicles are not those that were put in',
      );
    },
  });
  insistOutVehiclesRest(log, outAtStart ?? []);
};

export const termsAddUp: PlayLaw = (ruleset, playthrough) => {
  const { log } = play(ruleset, playthrough);
  for (const event of log) {
    if (event.type !== 'check') continue;
    const sum = sumTerms(event.terms);
    insist(
      Math.abs(sum - event.total) < 1e-9,
      `The terms of the check "${event.key}" come to ${sum}, but its total is ${event.total}.`,
    );
  }
};

const LASTING = { label: 'Lasting test modifier', value: 1, until: 'removed' } as const;

export const modifiersShow: PlayLaw = (ruleset, playthrough) => {
  const sides = new Map(playthrough.scenario.vehicles.map(({ id, side }) => [id, side]));
  const moves = playthrough.moves.filter((move) => !move || 'pick' in move);
  const { log } = play(
    ruleset,
    { ...playthrough, moves },
    {
      at(chase) {
        if (chase.log.length === 0)
          for (const vehicle of sides.keys()) chase.edit({ type: 'modifier', vehicle, ...LASTING });
      },
    },
  );
  for (const event of log) {
    const shown =
      event.type !== 'check' ||
      // A boarder is of the other side, and does not share a vehicle's modifiers.
      sides.get(event.vehicle) !== event.side ||
      event.terms.some(({ label }) => label === LASTING.label);
    insist(shown, `The check "${event.key}" leaves out the referee's modifier. Sum its terms with tally().`);
  }
};
