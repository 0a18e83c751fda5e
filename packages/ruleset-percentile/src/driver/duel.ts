import { memo, type Side, sum, sumTerms } from '@chasekit/core';
import { afterArmor } from '../rules/condition';
import { type Body, IMPACT, skidChance, toughnessTerms } from '../rules/control';
import { type CrashSpeed, crashDice } from '../rules/crashes';
import { type Level, levelOf, opposedChance, successChance, totalOdds } from '../rules/dice';
import {
  LEAD_AFTER_CRASH,
  LOST_ON_FUMBLE,
  leadAfterEvading,
  MANEUVERS,
  type Maneuver,
  type Ram,
  type Sprint,
  type Turn,
} from '../rules/maneuvers';
import { type DriveRoll, terrainModifier } from '../rules/terrain';
import type { Options, Terrain } from '../schema';

/** One vehicle of a duel, as far as its driver thinks about it. */
export interface Contender extends Body {
  readonly side: Side;
  readonly drive: number;
  readonly size: number;
}

/** The quarry's chance of escape from each gap. */
export type Prospect = (gap: number) => number;

/** Something that happens by the dice: the prospect before it, given the one after. */
export type Event = (after: Prospect) => Prospect;

/** What may happen between a quarry and one pursuer. */
export interface Duel {
  readonly maneuvers: Readonly<Record<Side, ReadonlyMap<Maneuver, Event>>>;
  follow(turn: Turn, effect: number): Event;
  crashThrough(speed: CrashSpeed, effect: number): Event;
}

/** Damage counts as this much of a chance of being out, for each share of the Hit Points left that it takes. */
const WEAR = 0.6;

const rolls = memo<{ critical: number; fumble: number }>();
const opposedRolls = memo<number>();

const forward = ({ side }: Contender, distance: number): number => (side === 'quarry' ? distance : -distance);

/** The chance of escape, if a side is first put out of the chase with some chance. */
export const risking = (side: Side, chance: number, otherwise: number): number =>
  (side === 'quarry' ? 0 : chance) + (1 - chance) * otherwise;

export function duelOf(
  quarry: Contender,
  pursuer: Contender,
  terrain: Terrain,
  { criticals, skidDistance, standFast }: Options,
): Duel {
  const doubles = Number(criticals === 'doubles');
  const other = (one: Contender): Contender => (one === quarry ? pursuer : quarry);
  const target = (who: Contender, roll: DriveRoll, modifier: number): number =>
    who.drive + modifier + terrainModifier(terrain, roll);

  const extremesOf = (chance: number) =>
    rolls([chance, doubles], () => {
      const levels = Array.from({ length: 100 }, (_, face) => levelOf(face + 1, chance, criticals));
      const share = (wanted: Level): number => levels.filter((level) => level === wanted).length / 100;
      return { critical: share('critical'), fumble: share('fumble') };
    });

  const moved =
    (who: Contender, distance: number): Event =>
    (after) =>
    (gap) =>
      after(gap + forward(who, distance));

  const both =
    (first: Event, second: Event): Event =>
    (after) =>
      first(second(after));

  function roll(
    chance: number,
    made: (effect: number) => Event,
    failed: Event,
    fumbled: Event,
    wins = successChance(chance),
  ): Event {
    const { critical, fumble } = extremesOf(chance);
    const [plain, doubled] = [made(1), made(2)];
    return (after) => {
      const [ifPlain, ifDoubled, ifFailed, ifFumbled] = [plain(after), doubled(after), failed(after), fumbled(after)];
      return (gap) =>
        (wins - critical) * ifPlain(gap) +
        critical * ifDoubled(gap) +
        (1 - wins - fumble) * ifFailed(gap) +
        fumble * ifFumbled(gap);
    };
  }

  function control(who: Contender, modifier = 0, struckBy?: Body): Event {
    const kept = successChance(target(who, 'control', modifier));
    const out = 1 - skidChance(sumTerms(toughnessTerms(standFast, who, struckBy)));
    const skid = forward(who, -skidDistance);
    return (after) => (gap) => kept * after(gap) + (1 - kept) * risking(who.side, out, after(gap + skid));
  }

  function crash(struck: Contender, speed: CrashSpeed, effect: number): Event {
    const wear = (who: Contender): number => {
      const odds = totalOdds(crashDice(speed, who.size, other(who).size));
      const lost = (total: number): number =>
        afterArmor(who === struck ? total * effect : total, who.armor) / who.currentHitPoints;
      return sum(odds.map((chance, total) => chance * (lost(total) < 1 ? WEAR * lost(total) : 1)));
    };
    const [ofQuarry, ofPursuer] = [wear(quarry), wear(pursuer)];
    return (after) => (gap) => risking('quarry', ofQuarry, risking('pursuer', ofPursuer, after(gap)));
  }

  const nothing: Event = (after) => after;

  function sprint(who: Contender, id: Sprint): Event {
    const made = (effect: number): Event => {
      const distance = MANEUVERS[id].distance * effect;
      if (who === quarry) return moved(who, distance);
      return (after) => (gap) =>
        gap >= 0 && distance > gap ? Math.min(after(0), after(gap - distance)) : after(gap - distance);
    };
    return roll(target(who, id, MANEUVERS[id].drive), made, nothing, moved(who, -LOST_ON_FUMBLE));
  }

  function follow(id: Turn, effect: number): Event {
    const lost = moved(quarry, MANEUVERS[id].distance * effect);
    const chance = target(pursuer, 'follow', MANEUVERS[id].follow * effect);
    return roll(chance, () => nothing, lost, both(lost, control(pursuer)));
  }

  const turn = (id: Turn): Event =>
    roll(target(quarry, id, MANEUVERS[id].drive), (effect) => follow(id, effect), nothing, control(quarry));

  function ram(who: Contender, id: Ram): Event {
    const struck = other(who);
    const chance = target(who, id, MANEUVERS[id].drive);
    const wins = opposedRolls([chance, struck.drive, doubles], () => opposedChance(chance, struck.drive, criticals));
    const made = (effect: number): Event => {
      const impact = (on: Contender): Event => control(on, on === struck ? IMPACT * effect : IMPACT, other(on));
      // If both are put out, the quarry is caught, so its roll is weighed first.
      const rest =
        id === 'sideswipe'
          ? both(impact(quarry), impact(pursuer))
          : both(moved(struck, MANEUVERS[id].distance * effect), impact(struck));
      return both(crash(struck, 'low', effect), rest);
    };
    return roll(chance, made, nothing, control(who), wins);
  }

  function crashThrough(speed: CrashSpeed, effect: number): Event {
    const crashed = both(crash(quarry, speed, effect), control(quarry, IMPACT * effect, pursuer));
    return (after) => {
      const chance = crashed(after)(LEAD_AFTER_CRASH[speed]);
      return () => chance;
    };
  }

  function roadblock(): Event {
    const made = (effect: number): Event => {
      const [low, high] = [crashThrough('low', effect), crashThrough('high', effect)];
      return (after) => {
        const chance = Math.max(low(after)(0), high(after)(0));
        return () => chance;
      };
    };
    const evaded: Event = (after) => (gap) => after(leadAfterEvading(gap));
    const chance = target(pursuer, 'roadblock', MANEUVERS.roadblock.drive);
    return roll(chance, made, evaded, both(evaded, control(pursuer)));
  }

  const common = (who: Contender): [Maneuver, Event][] => [
    ['speed-up', sprint(who, 'speed-up')],
    ['pedal-down', sprint(who, 'pedal-down')],
    ['rear-end', ram(who, 'rear-end')],
    ['sideswipe', ram(who, 'sideswipe')],
  ];
  const maneuvers: Duel['maneuvers'] = {
    quarry: new Map([...common(quarry), ['sudden-turn', turn('sudden-turn')], ['bootlegger', turn('bootlegger')]]),
    pursuer: new Map([...common(pursuer), ['roadblock', roadblock()]]),
  };
  return { maneuvers, follow, crashThrough };
}
