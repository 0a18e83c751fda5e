import {
  type Answer,
  type Chase,
  type ChaseEvent,
  type DiceSource,
  type Ruleset,
  type Side,
  seededDice,
  startChase,
} from '@chasekit/core';
import { insist } from '../assert';
import { answerFor, type Playthrough } from '../playthrough';
import { situationOf } from './visible-outcomes';

// Plays a chase in a way that can be repeated with one thing changed, and records what a side is sent.

const MOST_PROMPTS = 40;

/** Dice that depend on what they are for and not on their order, so that one more die changes no other. */
class HeldDice implements DiceSource {
  /** Rolls of a secret step are counted apart. */
  purpose: 'play' | 'secret' = 'play';
  /** How many have been rolled in play. */
  count = 0;
  private readonly rolled = new Map<string, number>();

  constructor(private readonly seed: number) {}

  readonly roll: DiceSource['roll'] = (request) => {
    const name = [this.seed, this.purpose, request.key, request.vehicle, request.crew].join();
    const times = (this.rolled.get(name) ?? 0) + 1;
    this.rolled.set(name, times);
    if (this.purpose === 'play') this.count += request.count;
    return seededDice(`${name} ${times}`).roll(request);
  };
}

/** Something that a side may not know of. */
export interface Change {
  readonly name: string;
  /** Takes secret steps at a round or choice prompt, which is the `place`th. */
  /** It may change how many dice are rolled, which no view can hide from those who roll them. */
  readonly altersDice?: boolean;
  readonly make: (chase: Chase, place: number) => void;
}

/** A prompt, and what has led to it since the last. */
export interface Moment {
  readonly events: readonly ChaseEvent[];
  readonly situation: string;
  readonly diceRolled: number;
  readonly sent: string;
  readonly answer: Answer | undefined;
}

/** A likelihood is meant to tell a little. The start of a prompt's id is random. */
const comparable = (field: string, value: unknown): unknown => {
  if (field === 'likelihood') return 'some word';
  return field === 'prompt' && value && typeof value === 'object' && 'id' in value
    ? { ...value, id: String(value.id).replace(/^\w+-/, '') }
    : value;
};

/** Plays prompt by prompt. With `earlier` moments, it gives the answers that were given there. */
export function* momentsOf(
  ruleset: Ruleset,
  { scenario, seed, byHand, moves }: Playthrough,
  side: Side,
  rerun?: { readonly change: Change; readonly earlier: readonly Moment[] },
): Generator<Moment> {
  const dice = new HeldDice(seed);
  const notes = `The referee’s notes on ${rerun?.change.name}`;
  const vehicles = scenario.vehicles.map((spec) => (spec.side === side ? spec : { ...spec, meta: notes }));
  const script = [...(scenario.script ?? []), { round: 9_999, say: notes }];
  const chase = startChase(ruleset, { ...scenario, vehicles, script }, { dice, manual: byHand ? ['all'] : [] });
  let events: readonly ChaseEvent[] = [];
  let since = 0;
  for (let place = 0; place < MOST_PROMPTS; place++) {
    if (rerun && chase.prompt && chase.prompt.type !== 'roll')
      inSecret(chase, dice, () => rerun.change.make(chase, place));
    const seen = chase.viewFor(side, { since });
    since = seen.latest;
    const { prompt } = chase;
    const answer = rerun ? rerun.earlier[place]?.answer : prompt && answerFor(chase, prompt, dice, moves[place]);
    const situation = JSON.stringify(situationOf(chase, side));
    yield {
      events,
      situation,
      diceRolled: dice.count,
      sent: JSON.stringify(seen, comparable),
      answer: answer ?? undefined,
    };
    if (!answer) return;
    events = chase.answer(answer).filter(({ secret }) => !secret);
  }
}

/** Takes a secret step, and answers the prompts that belong to it. */
function inSecret(chase: Chase, dice: HeldDice, step: () => void): void {
  const open = chase.prompt?.id;
  dice.purpose = 'secret';
  step();
  for (let { prompt } = chase; prompt?.forReferee && prompt.procedure && prompt.id !== open; { prompt } = chase) {
    for (const side of ['quarry', 'pursuer'] as const)
      insist(chase.viewFor(side).prompt?.type === 'waiting', `The ${side} is sent the secret prompt "${prompt.text}".`);
    chase.answer(answerFor(chase, prompt, dice));
  }
  dice.purpose = 'play';
}
