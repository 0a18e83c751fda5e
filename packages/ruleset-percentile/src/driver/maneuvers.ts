import { cached } from '@chasekit/core';
import { impactTerm } from '../rules/control';
import { chanceToBeat } from '../rules/dice';
import { distanceOf, maneuverTerm } from '../rules/maneuvers';
import { isBehind } from '../rules/movement';
import { whyNoRam } from '../rules/ramming';
import { leadAfterCrashing, leadAfterEvading } from '../rules/roadblocks';
import { lostOnFumble, wouldPass } from '../rules/sprints';
import type { CrashSpeed, Maneuver, Ram, Sprint, Turn } from '../rules/tables';
import { followTerm, lostByMissing } from '../rules/turns';
import { type Contender, type Duel, rivalIn } from './duel';
import { control, crash, driveChance, type Event, gain, inOrder, nothing, roll } from './events';

/** A maneuver as one side of a duel might make it. */
export interface Plan {
  readonly id: Maneuver;
  readonly event: Event;
  isOpenAt(gap: number): boolean;
}

const opposedOdds = cached(chanceToBeat);

const maneuverChance = (duel: Duel, who: Contender, id: Maneuver): number =>
  driveChance(duel, who, id, maneuverTerm(duel.rules, id).value);

/** A pursuer that would pass the quarry draws level instead, if that is better for it. */
function closeIn(distance: number): Event {
  return (after) => (gap) =>
    wouldPass(gap, distance) ? Math.min(after(0), after(gap - distance)) : after(gap - distance);
}

function sprint(duel: Duel, who: Contender, id: Sprint): Plan {
  const made = (effect: number): Event => {
    const distance = distanceOf(duel.rules, id, effect);
    return who.side === 'quarry' ? gain(who, distance) : closeIn(distance);
  };
  const fumbled = gain(who, -lostOnFumble(duel.rules));
  const event = roll(duel, maneuverChance(duel, who, id), { made, failed: nothing, fumbled });
  return { id, event, isOpenAt: () => true };
}

export function missTurn({ rules }: Duel, id: Turn, effect: number): Event {
  const distance = distanceOf(rules, id, effect);
  return (after) => (gap) => after(gap + lostByMissing(gap, distance));
}

/** The pursuer tries to follow a turn. */
export function follow(duel: Duel, id: Turn, effect: number): Event {
  const { rules, pursuer } = duel;
  const chance = driveChance(duel, pursuer, 'follow', followTerm(rules, id, effect).value);
  const failed = missTurn(duel, id, effect);
  return roll(duel, chance, { made: () => nothing, failed, fumbled: inOrder(failed, control(duel, pursuer)) });
}

function turn(duel: Duel, id: Turn): Plan {
  const { quarry } = duel;
  const made = (effect: number): Event => follow(duel, id, effect);
  const event = roll(duel, maneuverChance(duel, quarry, id), { made, failed: nothing, fumbled: control(duel, quarry) });
  return { id, event, isOpenAt: () => true };
}

function ramLands(duel: Duel, rammer: Contender, id: Ram, effect: number): Event {
  const { rules, quarry, pursuer } = duel;
  const struck = rivalIn(duel, rammer);
  const damage = crash(duel, 'low', (who, rolled) =>
    who === struck ? effect * rules.ramDamage(rolled, id) : rules.ramRecoil(rolled, id),
  );
  const impactOn = (who: Contender): Event =>
    control(duel, who, impactTerm(rules, who === struck ? effect : 1).value, rivalIn(duel, who));
  // If both are put out, the quarry is caught, so its roll is weighed first.
  const shaken = id === 'sideswipe' ? [quarry, pursuer] : [struck];
  return inOrder(damage, gain(struck, distanceOf(rules, id, effect)), ...shaken.map(impactOn));
}

function ram(duel: Duel, who: Contender, id: Ram): Plan {
  const { rules, course } = duel;
  const chance = maneuverChance(duel, who, id);
  const wins = opposedOdds(rules, chance, rivalIn(duel, who).drive, course.criticals);
  const made = (effect: number): Event => ramLands(duel, who, id, effect);
  const event = roll(duel, chance, { made, failed: nothing, fumbled: control(duel, who) }, wins);
  return { id, event, isOpenAt: (gap) => duel.canCollide && !whyNoRam(rules, id, who.side, gap) };
}

/** The quarry crashes through a roadblock. Where it ends up does not depend on the gap before. */
export function crashThrough(duel: Duel, speed: CrashSpeed, effect: number): Event {
  const { rules, quarry, pursuer } = duel;
  const damage = crash(duel, speed, (who, rolled) => (who === quarry ? effect * rolled : rolled));
  const crashed = inOrder(damage, control(duel, quarry, impactTerm(rules, effect).value, pursuer));
  return (after) => {
    const chance = crashed(after)(leadAfterCrashing(rules, speed));
    return () => chance;
  };
}

/** The quarry takes whichever of two events is better for it. */
function quarrysPick(one: Event, other: Event): Event {
  return (after) => {
    const ifOne = one(after);
    const ifOther = other(after);
    return (gap) => Math.max(ifOne(gap), ifOther(gap));
  };
}

function roadblock(duel: Duel): Plan {
  const { rules, pursuer } = duel;
  const made = (effect: number): Event =>
    quarrysPick(crashThrough(duel, 'low', effect), crashThrough(duel, 'high', effect));
  const failed: Event = (after) => (gap) => after(leadAfterEvading(rules, gap));
  const fumbled = inOrder(failed, control(duel, pursuer));
  const event = roll(duel, maneuverChance(duel, pursuer, 'roadblock'), { made, failed, fumbled });
  return { id: 'roadblock', event, isOpenAt: (gap) => duel.canCollide && !isBehind(gap) };
}

/** The maneuvers that one side of a duel has. */
export function plansOf(duel: Duel, who: Contender): Plan[] {
  const plans = [
    sprint(duel, who, 'speed-up'),
    sprint(duel, who, 'pedal-down'),
    ram(duel, who, 'rear-end'),
    ram(duel, who, 'sideswipe'),
    ...(who.side === 'quarry' ? [turn(duel, 'sudden-turn'), turn(duel, 'bootlegger')] : [roadblock(duel)]),
  ];
  return plans.filter(({ id }) => !duel.course.removed.includes(id));
}
