import {
  type Answer,
  type Chase,
  type DiceSource,
  isChaseError,
  type Messages,
  type Prompt,
  type Ruleset,
  type Scenario,
  seededDice,
  startChase,
} from '@chasekit/core';
import { messageOf } from '@chasekit/core/display';
import fc from 'fast-check';
import { type RefereeStep, refereeStepFor } from './referee-steps';
import { scenarios } from './scenarios';

/** All that decides one generated chase. */
export interface Playthrough {
  readonly scenario: Scenario;
  readonly seed: number;
  /** Whether the first vehicle's dice are entered by hand. */
  readonly byHand: boolean;
  /** What happens at each round or choice prompt. Once these run out, the built-in driver plays. */
  readonly moves: readonly (null | { readonly pick: number } | { readonly referee: number })[];
}

/** What a host does at a prompt. */
export type Step = { readonly answer: Answer } | RefereeStep;

/** Chases with legal random choices and, unless `edits` is false, a referee who steps in. */
export const playthroughs = (ruleset: Ruleset, { edits = true } = {}): fc.Arbitrary<Playthrough> =>
  fc.record({
    scenario: scenarios(ruleset),
    seed: fc.nat(),
    byHand: fc.nat(3).map((roll) => roll === 3),
    moves: fc.array(
      fc.oneof(
        { arbitrary: fc.constant(null), weight: 3 },
        { arbitrary: fc.noBias(fc.nat(999)).map((pick) => ({ pick })), weight: 5 },
        { arbitrary: fc.noBias(fc.nat()).map((referee) => ({ referee })), weight: edits ? 1 : 0 },
      ),
      { maxLength: 60, size: 'max' },
    ),
  });

/** Takes a step. Returns false if it was the referee's and the chase refused it as bad input. */
export function take(chase: Chase, step: Step): boolean {
  if ('answer' in step) {
    chase.answer(step.answer);
    return true;
  }
  try {
    if ('edit' in step) chase.edit(step.edit);
    else chase.apply(step.procedure, step.input, { secret: step.secret ?? false });
    return true;
  } catch (error) {
    if (isChaseError(error, 'invalid-edit') || isChaseError(error, 'invalid-input')) return false;
    throw error;
  }
}

type Move = Playthrough['moves'][number];

/** The answer that a move stands for. Dice that are asked for come from `hands`. */
export function answerFor(chase: Chase, prompt: Prompt, hands: DiceSource, move?: Move): Answer {
  if (prompt.type === 'roll') return { faces: hands.roll(prompt) ?? [] };
  if (!move || !('pick' in move) || prompt.type !== 'choice') return chase.suggest();
  const open = prompt.options.filter(({ blocked }) => blocked === undefined);
  return { option: open[move.pick % open.length]?.id ?? '' };
}

const MOST_STEPS = 3_000;

/** What a law does during a playthrough. */
export interface Observer {
  /** For the dice, in place of the playthrough's. */
  readonly seed?: string;
  /** The host's wording for the chase. */
  readonly messages?: Messages;
  /** Called at every prompt, and at the end. */
  at?(chase: Chase): void;
  /** Takes each step in place of `take`, and returns the chase to go on with. */
  through?(chase: Chase, step: Step): Chase;
}

/** Plays a generated chase to its end. An error says which steps led up to it. */
export function play(ruleset: Ruleset, { scenario, seed, byHand, moves }: Playthrough, observer: Observer = {}): Chase {
  const hands = seededDice(`hands ${seed}`);
  const manual = scenario.vehicles.slice(0, Number(byHand)).map(({ id }) => id);
  const steps: Step[] = [];
  try {
    let chase = startChase(ruleset, scenario, {
      dice: seededDice(observer.seed ?? seed),
      manual,
      messages: observer.messages,
    });
    observer.at?.(chase);
    for (let moved = 0; chase.prompt; observer.at?.(chase)) {
      const { prompt } = chase;
      if (steps.length === MOST_STEPS) throw new Error(`The chase is still running after ${MOST_STEPS} prompts.`);
      const move = prompt.type === 'roll' ? undefined : moves[moved++];
      const step =
        move && 'referee' in move
          ? refereeStepFor(chase, move.referee)
          : { answer: answerFor(chase, prompt, hands, move) };
      steps.push(step);
      if (observer.through) chase = observer.through(chase, step);
      else take(chase, step);
    }
    return chase;
  } catch (cause) {
    const trail = steps.slice(-5).map((step) => `\n  ${JSON.stringify(step)}`);
    throw new Error(
      `${messageOf(cause)}${trail.length > 0 ? `\nThe last of ${steps.length} steps:` : ''}${trail.join('')}`,
      { cause },
    );
  }
}
