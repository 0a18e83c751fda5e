import { cached, type Side, sum, sumTerms } from '@chasekit/core';
import { throughArmor } from '../rules/condition';
import { type Body, skidChance, toughnessTerms } from '../rules/control';
import { diceAgainst } from '../rules/crashes';
import { gradeRoll, type Level, successChance, totalOdds } from '../rules/dice';
import { whole } from '../rules/figures';
import type { Rules } from '../rules/named';
import type { CrashSpeed, DriveRoll } from '../rules/tables';
import type { Criticals } from '../schema';
import { type Contender, type Duel, rivalIn } from './duel';

/** The quarry's chance of escape from each gap. */
export type Prospect = (gap: number) => number;

/** Something that happens by the dice: the prospect before it, given the one after. */
export type Event = (after: Prospect) => Prospect;

/** What comes of each result of a roll. */
interface Results {
  made(effect: number): Event;
  readonly failed: Event;
  readonly fumbled: Event;
}

/** Damage counts as this much of a chance of being out, for each share of the Hit Points left that it takes. */
const WEAR = 0.6;

/** The chance of escape, if a side is first put out of the chase with some chance. */
export const risking = (side: Side, chance: number, otherwise: number): number =>
  (side === 'quarry' ? 0 : chance) + (1 - chance) * otherwise;

export const nothing: Event = (after) => after;

export function inOrder(...events: Event[]): Event {
  return (after) => events.reduceRight((later, event) => event(later), after);
}

/** A vehicle gains some distance, or below 0 loses it. */
export function gain({ side }: Contender, distance: number): Event {
  const widening = side === 'quarry' ? distance : -distance;
  return (after) => (gap) => after(gap + widening);
}

/** The percentage of one of a vehicle's Drive rolls. */
export const driveChance = ({ rules, course }: Duel, who: Contender, roll: DriveRoll, modifier: number): number =>
  who.drive + modifier + rules.terrainModifier(course.terrain, roll);

/** The probabilities of a critical and of a fumble. */
const extremesOf = cached((rules: Rules, chance: number, criticals: Criticals) => {
  const levels = Array.from({ length: 100 }, (_, face) => gradeRoll(rules, face + 1, chance, criticals));
  const share = (wanted: Level): number => levels.filter((level) => level === wanted).length / 100;
  return { critical: share('critical'), fumble: share('fumble') };
});

/** A d100 roll against a percentage. An opposed one `wins` less often than it succeeds. */
export function roll({ rules, course }: Duel, chance: number, results: Results, wins = successChance(chance)): Event {
  const { critical, fumble } = extremesOf(rules, chance, course.criticals);
  const success = wins - critical;
  const failure = 1 - wins - fumble;
  const madePlainly = results.made(1);
  const madeCritically = results.made(rules.criticalEffect());
  return (after) => {
    const ifSuccess = madePlainly(after);
    const ifCritical = madeCritically(after);
    const ifFailure = results.failed(after);
    const ifFumble = results.fumbled(after);
    return (gap) =>
      success * ifSuccess(gap) + critical * ifCritical(gap) + failure * ifFailure(gap) + fumble * ifFumble(gap);
  };
}

/** A roll to keep control. If that fails, the vehicle skids or is out. */
export function control(duel: Duel, who: Contender, modifier = 0, struckBy?: Body): Event {
  const { rules, course } = duel;
  const kept = successChance(driveChance(duel, who, 'control', modifier));
  const outIfLost = 1 - skidChance(sumTerms(toughnessTerms(rules, course.standFast, who, struckBy)));
  const skid = gain(who, -course.skidDistance);
  return (after) => {
    const ifSkid = skid(after);
    return (gap) => kept * after(gap) + (1 - kept) * risking(who.side, outIfLost, ifSkid(gap));
  };
}

/** The damage that a vehicle takes in a crash, before Armor, for what it rolls. */
type DamageTo = (who: Contender, rolled: number) => number;

/** The chance of being put out that a crash is as bad as. */
function wearOf(duel: Duel, who: Contender, speed: CrashSpeed, damageTo: DamageTo): number {
  const { rules } = duel;
  const wearAt = (rolled: number): number => {
    const shareLost = throughArmor(rules, whole(damageTo(who, rolled)), who.armor) / who.currentHitPoints;
    return shareLost < 1 ? WEAR * shareLost : 1;
  };
  const odds = totalOdds(diceAgainst(rules, speed, who, rivalIn(duel, who)));
  return sum(odds.map((chance, rolled) => chance * wearAt(rolled)));
}

/** The damage to both vehicles as they collide. */
export function crash(duel: Duel, speed: CrashSpeed, damageTo: DamageTo): Event {
  const ofQuarry = wearOf(duel, duel.quarry, speed, damageTo);
  const ofPursuer = wearOf(duel, duel.pursuer, speed, damageTo);
  return (after) => (gap) => risking('quarry', ofQuarry, risking('pursuer', ofPursuer, after(gap)));
}
