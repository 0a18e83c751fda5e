import { gapBetween, type RaceOutcomes } from '@chasekit/core';
import type { Round } from '../rules/checks';
import { type Motion, motionOf } from '../rules/control';
import type { Car, Difficulty } from '../schema';
import { type Duel, duelOf, likelyMotions, moveOn, withForms } from './duel';
import { type Form, formOf, usualForm } from './form';
import { fireOf } from './gunners';
import { outlookOf } from './outlook';

/** How a vehicle sees its duel with one opponent in this round. */
export interface View {
  readonly duel: Duel;
  readonly flees: boolean;
  readonly rival: Form;
  readonly gap: number;
  readonly hazard: Difficulty | undefined;
  /** The ways in which the opponent may still move. */
  readonly replies: readonly Motion[];
  readonly hasActed: boolean;
  readonly outlook: RaceOutcomes;
}

export function viewsOf(round: Round, own: Form): View[] {
  const { table, hazards, acted } = round;
  const { car } = own;
  const flees = car.side === 'quarry';
  const quarry = flees ? car : table.quarryOf(car);
  const hazard = hazards.get(quarry.id)?.difficulty;
  const pursuers = table.pursuersOf(quarry).length;
  return table.opponentsOf(car).map((opponent: Car) => {
    const rival = formOf(round, opponent);
    const duel = flees ? duelOf(round, own, rival) : duelOf(round, rival, own);
    const usual = withForms(duel, usualForm(round, duel.quarry.form), usualForm(round, duel.pursuer.form));
    const hasActed = acted.has(opponent);
    return {
      duel,
      flees,
      rival,
      gap: gapBetween(car, opponent),
      hazard,
      replies: hasActed ? [motionOf(opponent)] : likelyMotions(duel, rival, opponent.stats.currentSpeed, hazard),
      hasActed,
      outlook: outlookOf(usual, pursuers),
    };
  });
}

/** The chance of winning the duel after moving in some way, if the opponent then does what is best for it. */
export function chanceAfter({ duel, flees, gap, hazard, replies, hasActed, outlook }: View, motion: Motion): number {
  const own = flees ? duel.quarry : duel.pursuer;
  const { guns } = flees ? duel.pursuer : duel.quarry;
  let least = 1;
  for (const reply of replies) {
    outlook.wins = 0;
    moveOn(duel, hazard, gap, flees ? motion : reply, flees ? reply : motion, outlook);
    const hit = hasActed ? 0 : fireOf(guns, own.form, gap, reply.speed, motion.speed);
    least = Math.min(least, (flees ? outlook.wins : 1 - outlook.wins) * (1 - hit));
  }
  return Math.max(1e-9, least);
}
