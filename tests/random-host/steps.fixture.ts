import { isChaseError } from '@chasekit/core';
import fc from 'fast-check';
import { expect } from 'vitest';
import { appearanceOf, expectFactsToHold, expectNobodyOutIsAsked, linesOf } from './model.fixture';

// The model is { facts, undo, redo, made }: what the referee has done, and the moments that undo and redo should return
// to. The host is { chase, rulesets }. A command's numbers pick among whatever there is when it runs.

export const pick = (things, number) => things[number % things.length];
export const vehicleAt = ({ state }, number) => pick(state.vehicles, number).id;
export const personAt = ({ state }, number) =>
  pick(
    state.vehicles.flatMap(({ crew }) => crew),
    number,
  )?.id ?? 'nobody';

const NUMBERS = fc.noBias(fc.tuple(fc.nat(9_999), fc.nat(9_999)));

/** A kind of command. After any, all that the referee has done must still be there. */
export const command = (name, weight, run, check = () => true) =>
  Array(weight).fill(
    NUMBERS.map((numbers) => ({
      check,
      run(model, host) {
        run(model, host, ...numbers);
        expectFactsToHold(model.facts, host.chase);
        expectNobodyOutIsAsked(host.chase);
      },
      toString: () => `${name}(${numbers})`,
    })),
  );

export const momentOf = ({ facts }, { chase }) => ({ facts: structuredClone(facts), appearance: appearanceOf(chase) });

const isRefusal = (error) => ['invalid-edit', 'invalid-input', 'chase-over'].some((code) => isChaseError(error, code));

/** A step that undo takes back. If it is refused, it changes nothing; if not, the log keeps its lines. */
export const step = (name, weight, take) =>
  command(name, weight, (model, host, ...numbers) => {
    const before = momentOf(model, host);
    const lines = linesOf(host.chase);
    try {
      take(model, host, ...numbers);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      expect(appearanceOf(host.chase)).toEqual(before.appearance);
      return;
    }
    expect(linesOf(host.chase).slice(0, lines.length)).toEqual(lines);
    for (const boarding of host.chase.log.slice(lines.length).filter(({ key }) => key === 'boards'))
      follow(model.facts, boarding);
    model.undo.push(before);
    model.redo = [];
  });

export const edit = (name, weight, make, remember = () => {}) =>
  step(name, weight, (model, { chase }, ...numbers) => {
    const made = make(chase, `n${++model.made}`, ...numbers);
    chase.edit(made);
    remember(model.facts, made, chase);
  });

export function forget(facts, id) {
  delete facts.present[id];
  facts.removed.push(id);
}

/** Someone has gone aboard a vehicle. Either may be waiting to be removed, and then the person goes too. */
export function follow(facts, { crew, vehicle }) {
  if (facts.removed.includes(vehicle)) delete facts.present[crew];
  else if (facts.present[crew]) facts.present[crew] = vehicle;
  else facts.removed = facts.removed.filter((id) => id !== crew);
}
