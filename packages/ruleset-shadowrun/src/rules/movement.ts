import { clamp, elementOf, rollTotal, type Setting } from '@chasekit/core';
import type { Play } from '../play';
import { type Car, type QuarryCar, type Shadowrun, type State, WIDEST_GAP } from '../schema';
import { halt } from './condition';
import type { Rules } from './named';

export const nextGap = (rules: Rules, gap: number, quarrySpeed: number, pursuerSpeed: number): number =>
  clamp(rules.gapAfter(gap, quarrySpeed, pursuerSpeed), 0, WIDEST_GAP);

/** The widest gap at which a pursuer and its quarry can see each other. */
export function sightOf({ scene: { terrain }, options }: Setting<Shadowrun>): number {
  if (terrain === 'open') return options.openSight;
  if (terrain === 'normal') return options.normalSight;
  return terrain === 'restricted' ? options.restrictedSight : options.tightSight;
}

/** The widest gap at which a pursuer keeps the trail. */
export const trailOf = (setting: Setting<Shadowrun>): number => sightOf(setting) * setting.options.trailLength;

export const canCollide = (one: Car, other: Car): boolean => elementOf(one) === elementOf(other);

/** An aircraft cannot ram what is below it, but can get in its way. */
export const canHeadOff = (pursuer: Car, quarry: Car): boolean =>
  pursuer.side === 'pursuer' && elementOf(pursuer) === 'air' && !canCollide(pursuer, quarry);

/** The chance in each round that a quarry goes where a pursuer cannot follow. It keeps every chase finite. */
export const partingChance = ({ round, options: { longChase, partingRoll } }: State, one: Car, other: Car): number =>
  round <= longChase && canCollide(one, other) ? 0 : (partingRoll * (partingRoll - 1)) / 72;

/** Until the chase grows long, an aircraft only loses sight of what is below it, and with that some ground. */
export const partsForGood = ({ round, options }: State, pursuer: Car, quarry: Car): boolean =>
  round > options.longChase || !canHeadOff(pursuer, quarry);

function rollForParting({ state, table }: Play, pursuer: Car, quarry: Car): void {
  if (!(partingChance(state, pursuer, quarry) > 0)) return;
  const rolled = rollTotal(table, { vehicle: pursuer, key: 'parting', count: 2, sides: 6, quiet: true });
  if (rolled > state.options.partingRoll) return;
  const isForGood = partsForGood(state, pursuer, quarry);
  const key = isForGood ? 'ways-part' : 'under-cover';
  table.emit({ key, vehicle: pursuer, target: quarry, values: { faces: rolled }, public: true });
  if (isForGood) pursuer.status = 'dropped';
  else table.gain(pursuer, -sightOf(state));
}

export function move(play: Play, quarry: QuarryCar): void {
  const { state, table } = play;
  const speed = quarry.stats.currentSpeed;
  if (speed > 0) table.emit({ key: 'moves', vehicle: quarry, values: { speed } });
  for (const pursuer of table.pursuersOf(quarry)) {
    const { stats } = pursuer;
    // One that has only just caught up has kept its speed for a round, to ram with.
    if (pursuer.gap === 0 && stats.currentSpeed > speed) {
      table.emit({ key: 'eases-off', vehicle: pursuer, target: quarry });
      stats.currentSpeed = speed;
    }
    pursuer.gap = nextGap(table.rules, pursuer.gap, speed, stats.currentSpeed);
    if (speed === 0 && pursuer.gap === 0 && (canCollide(pursuer, quarry) || canHeadOff(pursuer, quarry))) {
      table.emit({ key: 'cornered', vehicle: quarry, target: pursuer });
      halt(quarry);
      return;
    }
    if (pursuer.gap <= trailOf(state)) rollForParting(play, pursuer, quarry);
    if (pursuer.gap > trailOf(state)) pursuer.status = 'dropped';
  }
}
