import { memo, RaceGrid, type RaceOutcomes, type Side } from '@chasekit/core';
import { ratingAgainst } from '../rules/armor';
import type { Motion } from '../rules/control';
import type { NovaCheck } from '../rules/dice';
import { hazardFrequency, hazardsOf } from '../rules/hazards';
import { longChaseLead } from '../rules/movement';
import { canRamAt } from '../rules/ramming';
import { DIFFICULTIES, type Difficulty, SIZES } from '../schema';
import { type Duel, likelyMotions, moveOn, type Party, ramToll, strainRisk } from './duel';
import { type Form, steadily } from './form';
import { FIRE_FEARED, fireOf, type Gun, shotWorth } from './gunners';

// A quarry and one pursuer as a small game, in which a position is the gap and the two speeds.

/** The rounds that a driver looks ahead, and the quarry's chance in a duel that outlasts them with no goal. */
const HORIZON = 12;
const UNDECIDED = 0.9;
/** In escape distances. */
const GAPS = [0, 0.15, 0.35, 0.55, 0.7, 0.85, 1];
/** In km/h, between the speeds at which the rules change. */
const SPEED_STEP = 30;

function gridFor({ play, quarry, pursuer }: Duel): RaceGrid {
  const forms = [quarry.form, pursuer.form];
  const marks = forms.flatMap(({ cruise, top, braking }) => [cruise, cruise + 1, Math.min(top, cruise + braking), top]);
  const [slowest, fastest] = [Math.min(...marks), Math.max(...marks)];
  const step = Math.max(SPEED_STEP, fastest / 10);
  const speeds = [0, 1, slowest / 2, ...marks];
  for (let speed = slowest - step; speed < fastest; speed += step / 6)
    if (speed > 0 && speeds.every((other) => Math.abs(other - speed) > 0.7 * step)) speeds.push(speed);
  return new RaceGrid([1, ...GAPS.map((share) => share * play.state.options.escapeDistance)], speeds);
}

type Step = ReturnType<RaceGrid['step']>;

const rivalIn = (duel: Duel, side: Side): Form => duel[side === 'quarry' ? 'pursuer' : 'quarry'].form;

function turnOf(duel: Duel, grid: RaceGrid, side: Side, hazard: Difficulty | undefined): Step {
  const { form, driversGun } = duel[side];
  const victim = rivalIn(duel, side);
  const motions: Motion[][] = [];
  return grid.step(side, ({ gap, speed, rivalSpeed }, into, end) => {
    const weigh = (to: number, theirs: number, ours: number): void => {
      // If both are out, the quarry is caught.
      into.wins += side === 'quarry' ? theirs * (1 - ours) : theirs;
      into.goesOn((1 - theirs) * (1 - ours), gap, to, rivalSpeed);
      end();
    };
    motions[speed] ??= likelyMotions(duel, form, speed, hazard);
    for (const motion of motions[speed]) weigh(motion.speed, 0, strainRisk(duel, form, motion, hazard));
    if (driversGun)
      weigh(
        speed,
        FIRE_FEARED * shotWorth(driversGun, victim, { distance: gap, speed, targetSpeed: rivalSpeed, aimed: false }),
        0,
      );
    if (gap > 0 || !duel.touching || !canRamAt(speed, side === 'pursuer' ? rivalSpeed : 0)) return;
    const { theirs, ours } = ramToll(duel.play, form, steadily(speed), victim, steadily(rivalSpeed));
    weigh(speed, theirs, ours);
  });
}

/** The passengers' fire. The quarry's is shared among its pursuers. */
const fireIn = ({ quarry, pursuer }: Duel, grid: RaceGrid, pursuers: number): Step =>
  grid.step('quarry', ({ gap, speed, rivalSpeed }, into, end) => {
    const unhit = 1 - fireOf(pursuer.guns, quarry.form, gap, rivalSpeed, speed);
    into.wins = (unhit * fireOf(quarry.guns, pursuer.form, gap, speed, rivalSpeed)) / pursuers;
    into.goesOn(unhit - into.wins, gap, speed, rivalSpeed);
    end();
  });

/** What can lie ahead in a round, and its chance. */
function roadsOf({ play }: Duel): { hazard: Difficulty | undefined; chance: number }[] {
  const hazards = hazardsOf(play);
  const frequency = hazardFrequency(play) / 6;
  const shareOf = (wanted: Difficulty): number =>
    hazards.filter(({ difficulty }) => difficulty === wanted).length / hazards.length;
  return [
    { hazard: undefined, chance: 1 - frequency },
    ...DIFFICULTIES.map((hazard) => ({ hazard, chance: frequency * shareOf(hazard) })),
  ];
}

/** The outlook at the horizon, and with each number of rounds left before a nearer goal. */
interface Solution {
  readonly distant: RaceOutcomes;
  readonly byRoundsLeft: readonly RaceOutcomes[];
}

/** Works back from the last round, with each side taking its best plan everywhere and the quarry going first. */
function solve(duel: Duel, pursuers: number, escapesAtEnd: number): Solution {
  const grid = gridFor(duel);
  const [onClearRoad = [], atHazard = []] = [undefined, 'average' as const].map((hazard) => [
    turnOf(duel, grid, 'quarry', hazard),
    turnOf(duel, grid, 'pursuer', hazard),
  ]);
  const fire = duel.quarry.guns.length + duel.pursuer.guns.length > 0 ? fireIn(duel, grid, pursuers) : undefined;
  const roads = roadsOf(duel).map(({ hazard, chance }) => {
    const move = grid.step('quarry', ({ gap, speed, rivalSpeed }, into, end) => {
      moveOn(duel, hazard, gap, steadily(speed), steadily(rivalSpeed), into);
      end();
    });
    return { chance, steps: [...(hazard ? atHazard : onClearRoad), move] };
  });
  let table = grid.filled(escapesAtEnd);
  const byRoundsLeft: RaceOutcomes[] = [];
  for (let left = 0; left < HORIZON; left++) {
    if (duel.play.state.goal) byRoundsLeft.push(grid.total('quarry', table));
    const mean = grid.filled(0);
    for (const { chance, steps } of roads) {
      const before = steps.reduceRight((after, step) => step(after), table);
      for (let place = 0; place < mean.length; place++)
        mean[place] = (mean[place] ?? 0) + chance * (before[place] ?? 0);
    }
    table = fire?.(mean) ?? mean;
  }
  return { distant: grid.total('quarry', table), byRoundsLeft };
}

const addGun = (keys: number[], { dice, penalty, aimBonus, range, mounted, harm, wounds, shock }: Gun): number =>
  keys.push(dice, penalty, aimBonus, range, +mounted, 1_024 * harm, 1_024 * wounds, shock);

function addParty(keys: number[], { form, guns, driversGun }: Party): void {
  const { size, armor } = form.car.stats;
  keys.push(form.cruise, form.top, form.acceleration, form.dice, form.penalty, guns.length, +!driversGun);
  keys.push(SIZES.indexOf(size), ratingAgainst(armor, 'kinetic'), form.resilience);
  for (const gun of guns) addGun(keys, gun);
  if (driversGun) addGun(keys, driversGun);
}

const solutions = new WeakMap<NovaCheck, ReturnType<typeof memo<Solution>>>();

/** Adds up the quarry's chance of escape from positions at the start of the next round. */
export function outlookOf(duel: Duel, pursuers: number): RaceOutcomes {
  const { play, quarry, pursuer, touching, following, size, unsighted } = duel;
  const { check, state } = play;
  const { goal, round, options } = state;
  const { escapeDistance, roundSeconds, braking, hazardLead, cutOffDifficulty, rearRamPenalty } = options;
  const ending = goal ? Number(goal.outcome === 'escaped') : UNDECIDED;
  // biome-ignore format: the duel, the road and the options
  const keys = [
    +touching, following, size, unsighted, quarry.guns.length && pursuers,
    ending, longChaseLead(state), hazardFrequency(play),
    escapeDistance, roundSeconds, braking, hazardLead, DIFFICULTIES.indexOf(cutOffDifficulty), rearRamPenalty,
  ];
  addParty(keys, quarry);
  addParty(keys, pursuer);
  if (options.hazardTable) for (const { chance } of roadsOf(duel)) keys.push(chance);
  let known = solutions.get(check);
  if (!known) {
    known = memo(1_000);
    solutions.set(check, known);
  }
  const { distant, byRoundsLeft } = known(keys, () => solve(duel, pursuers, ending));
  return (goal && byRoundsLeft[goal.round - round]) ?? distant;
}
