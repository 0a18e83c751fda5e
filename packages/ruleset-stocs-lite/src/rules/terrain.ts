import { isOnLegs, type Message, rollDie, type Side, type Values } from '@chasekit/core';
import type { Play } from '../play';
import type { Car } from '../schema';
import { asCount, elementOf } from './condition';
import { CONDITIONS_TABLE, type Conditions } from './road-tables';

/** The conditions of a round in which none are rolled. */
export const CLEAR_ROAD: Conditions = { event: 'clear', modifier: 0 };

const conditionsIn = ({ state: { scene }, table }: Play): Conditions =>
  scene.conditions === 0 ? CLEAR_ROAD : table.rules.conditions(scene.conditions);

const affects = (row: Conditions, side: Side): boolean => (row.side ?? side) === side;

export const onDriving = (row: Conditions, side: Side): number => (affects(row, side) ? row.modifier : 0);

export const onCrashCheck = (row: Conditions, side: Side, obstaclesHinder: boolean): number =>
  row.event === 'bad-surface' || (row.event === 'obstacle' && !obstaclesHinder) ? 0 : onDriving(row, side);

export const conditionsOnDriving = (play: Play, car: Car): number => onDriving(conditionsIn(play), car.side);

export const conditionsOnCrashCheck = (play: Play, car: Car): number =>
  onCrashCheck(conditionsIn(play), car.side, play.state.options.obstaclesHinderCrashChecks);

export const forcesCheck = (row: Conditions, side: Side, agility: number): boolean =>
  row.checkFrom !== undefined && agility >= row.checkFrom && affects(row, side);

export const isTooFastForCorner = (play: Play, car: Car): boolean =>
  forcesCheck(conditionsIn(play), car.side, car.stats.currentAgility);

export const roundsPerConditions = ({ state: { scene, options }, table }: Play): number =>
  options.conditionsEveryRound ? 1 : Math.max(1, asCount(table.rules.conditionsInterval(scene.terrain)));

/** Conditions that the referee has set before the round stand in for its roll. */
export const areConditionsDue = (play: Play): boolean =>
  play.state.scene.conditions === 0 && (play.state.round - 1) % roundsPerConditions(play) === 0;

/** A row as the log tells it. The table's own rows each have a message, and a house rule's is told from its figures. */
function nameOf(roll: number, row: Conditions, met: Values): Message {
  if (row === CONDITIONS_TABLE.at(roll))
    return { key: row.event === 'clear' ? 'conditions.clear' : `conditions.${roll}`, values: met };
  const { event, modifier, side, checkFrom } = row;
  const effects: Message[] = [];
  if (modifier !== 0) effects.push({ key: 'conditions.modifier', values: { modifier } });
  if (modifier !== 0 && event === 'bad-surface') effects.push({ key: 'conditions.not-crash-checks' });
  if (checkFrom !== undefined) effects.push({ key: 'conditions.check', values: { checkFrom } });
  const onRoad = { key: event === 'clear' ? 'conditions.clear' : `${event}.road` };
  if (effects.length === 0) return onRoad;
  if (side) effects.push({ key: `conditions.${side}` });
  return { key: 'conditions.other', values: { met: onRoad, ...met, effects } };
}

/** Rolls the conditions, and tells them as what those of the `cars` that they affect would meet. */
export function rollConditions(play: Play, cars: readonly Car[], chosen?: number): void {
  const { state, table } = play;
  const roll = chosen ?? rollDie(table, { key: 'conditions', sides: 20, quiet: true });
  state.scene.conditions = roll;
  const row = conditionsIn(play);
  const elements = row.event === 'clear' ? [] : cars.filter((car) => affects(row, car.side)).map(elementOf);
  const met = elements.some((element) => element !== 'road')
    ? { met: [...new Set(elements)].map((element) => ({ key: `${row.event}.${element}` })) }
    : {};
  const kind = cars.every(isOnLegs) ? cars[0]?.kind : undefined;
  table.emit({ key: 'conditions', values: { roll, name: nameOf(roll, row, met), kind }, public: true });
}
