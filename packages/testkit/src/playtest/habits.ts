import {
  type Choice,
  type Game,
  type Option,
  type Ruleset,
  type Scenario,
  type Side,
  sideOf,
  withLayer,
} from '@chasekit/core';
import { type Baseline, type Gain, gainOver, runTrial } from './trial';

/** How often one side's built-in driver had an option, among others, and how often it took it. */
export interface OptionUse {
  readonly side: Side;
  readonly choice: string;
  readonly option: string;
  open: number;
  picked: number;
}

/** A rule of thumb that a side follows wherever it can. The built-in driver decides all else. */
export interface Habit extends Pick<OptionUse, 'side' | 'choice' | 'option'> {
  readonly habit: 'always' | 'never';
}

/** What a habit came to. */
export type HabitResult = Habit & Gain & { readonly stalemates: number };

type Advisor = <O extends Option>(choice: Choice<Game, O>, open: readonly O[]) => O | undefined;

export const usualPick: Advisor = (choice, open) => choice.suggest?.(open) ?? open[0];

/** The same rules, with another built-in driver. */
export function withDriver(ruleset: Ruleset, pick: Advisor): Ruleset {
  const driven = <O extends Option>(choice: Choice<Game, O>): Choice<Game, O> => {
    // Spelt out, because on Node 20 a spread would take as long as the rest of the turn.
    const { vehicle, crew, key, options, values, evenIfOut } = choice;
    return { vehicle, crew, key, options, values, evenIfOut, suggest: (open) => pick(choice, open) };
  };
  return withLayer(ruleset, ({ turn, choose }) => ({
    turn: (choice) => turn(driven(choice)),
    choose: (choice) => choose(driven(choice)),
  }));
}

/** The same rules, which also count what their drivers do into `uses`. */
export const countingInto = (ruleset: Ruleset, uses: Map<string, OptionUse>): Ruleset =>
  withDriver(ruleset, (choice, open) => {
    const pick = usualPick(choice, open);
    const ids = new Set(open.map(({ id }) => id));
    const side = sideOf(choice.vehicle, choice.crew);
    for (const option of ids.size > 1 ? ids : []) {
      const key = `${side} ${choice.key} ${option}`;
      const use = uses.get(key) ?? { side, choice: choice.key, option, open: 0, picked: 0 };
      use.open++;
      use.picked += Number(option === pick?.id);
      uses.set(key, use);
    }
    return pick;
  });

const withHabit = (ruleset: Ruleset, { side, choice: key, option, habit }: Habit): Ruleset =>
  withDriver(ruleset, (choice, open) => {
    if (sideOf(choice.vehicle, choice.crew) !== side || choice.key !== key) return usualPick(choice, open);
    const allowed = open.filter(({ id }) => (id === option) === (habit === 'always'));
    if (allowed.length === 1) return allowed[0];
    const usual = usualPick(choice, open);
    if (allowed.length === 0 || (usual && allowed.includes(usual))) return usual;
    const second = usualPick(choice, allowed);
    return second && allowed.includes(second) ? second : allowed[0];
  });

/** A habit that the driver already has would change nothing. */
const habitsAgainst = ({ open, picked, ...use }: OptionUse): Habit[] => [
  ...(picked < open ? [{ ...use, habit: 'always' as const }] : []),
  ...(picked > 0 ? [{ ...use, habit: 'never' as const }] : []),
];

const FINALISTS = 2;

/** Each side's most promising habits, and the one that stalls the chase most, all measured again on other dice. */
export function tryHabits(
  ruleset: Ruleset,
  scenario: Scenario,
  uses: readonly OptionUse[],
  baseline: Baseline,
): HabitResult[] {
  const measure = (habit: Habit, stage: 'search' | 'confirm'): HabitResult => {
    const trial = runTrial(withHabit(ruleset, habit), scenario, baseline[stage]);
    const usual = stage === 'search' ? baseline.onSearch : baseline.onConfirm;
    return { ...habit, ...gainOver(usual, trial, habit.side), stalemates: trial.summary.outcomes.stalemate.share };
  };
  const tried = uses.flatMap(habitsAgainst).map((habit) => measure(habit, 'search'));
  const leaders = (side: Side): HabitResult[] =>
    tried
      .filter((result) => result.side === side && result.gain > 0)
      .sort((one, other) => other.gain - one.gain)
      .slice(0, FINALISTS);
  const stalling = tried
    .filter(({ stalemates }) => stalemates > 0)
    .sort((one, other) => other.stalemates - one.stalemates);
  return [...new Set([...leaders('quarry'), ...leaders('pursuer'), ...stalling.slice(0, 1)])].map((habit) =>
    measure(habit, 'confirm'),
  );
}
