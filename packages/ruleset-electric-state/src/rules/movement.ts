import type { Message, Quarry } from '@chasekit/core';
import type { Play } from '../play';
import { type Car, type ElectricState, ENGAGED, EXTREME } from '../schema';
import { logCheck } from './checks';
import { drivingPool, successesOf, type Throw } from './pools';
import { mayPush, offerPush, payForPush } from './pushes';
import { cast, facesOf } from './throws';

/** A vehicle that lies flipped rolls nothing. */
function chaseThrow({ state, table }: Play, car: Car, rivals?: readonly Throw[]): Throw | undefined {
  const { stats } = car;
  const stunt = { key: 'stunt', value: stats.stuntMade ? state.options.stuntBonus : 0 };
  const assist = { key: 'assist', value: stats.assists };
  stats.stuntMade = false;
  stats.assists = 0;
  return stats.flipped ? undefined : cast(table, drivingPool(table.rules, car, 'chase', stunt, assist), rivals);
}

/** A line for each side. The other side is told the successes, as the number of dice would give away its stats. */
function showDice({ table }: Play, side: readonly Throw[]): void {
  const [first] = side;
  if (!first) return;
  const tallyOf = (dice: Throw): Message => ({
    key: 'seen.open-dice',
    values: { name: dice.pool.car.name, successes: { key: 'successes', values: { successes: successesOf(dice) } } },
  });
  const rolls = side.map((dice) =>
    dice.called ? tallyOf(dice) : { key: 'open-dice', values: { name: dice.pool.car.name, faces: facesOf(dice) } },
  );
  const seen = { key: 'open-roll', values: { rolls: side.map(tallyOf) } };
  table.emit({ key: 'open-roll', vehicle: first.pool.car, values: { rolls }, public: seen });
}

/** The roll is open: everyone's dice are on the table, and in the log, before anyone decides to push. */
function pushInTheOpen(play: Play, throws: readonly Throw[], sides: readonly (readonly Throw[])[]): void {
  let shown = false;
  for (const dice of throws) {
    if (!mayPush(dice)) continue;
    if (!shown) for (const side of sides) showDice(play, side);
    offerPush(play, dice);
    shown = !dice.pushed;
  }
}

export function rollForRange(play: Play, quarry: Quarry<ElectricState>): void {
  const { table } = play;
  const pursuers = table.pursuersOf(quarry);
  const fleeing = chaseThrow(play, quarry);
  const lead = fleeing ? [fleeing] : [];
  const chasing = pursuers.map((pursuer) => chaseThrow(play, pursuer, lead));
  const pack = chasing.filter((dice) => dice !== undefined);
  if (fleeing) fleeing.rivals = pack;
  const throws = [...lead, ...pack];
  pushInTheOpen(play, throws, [lead, pack]);
  for (const dice of throws) logCheck(table, dice);

  pursuers.forEach((pursuer, place) => {
    if (!table.isActive(pursuer)) return;
    const range = table.rules.rangeAfter(pursuer.gap, successesOf(fleeing), successesOf(chasing[place]));
    if (range === undefined || range > EXTREME) pursuer.status = 'dropped';
    else pursuer.gap = Math.max(ENGAGED, range);
  });

  // The range moves before a push is paid for, so a quarry may get away on its last point of Maneuverability.
  const isAway = quarry.status === 'running' && !table.isActive(quarry);
  for (const dice of throws) payForPush(table, dice);
  if (isAway && quarry.status !== 'running') quarry.status = 'escaped';
}
