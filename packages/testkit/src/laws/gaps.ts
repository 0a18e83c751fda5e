import { type Chase, type Ruleset, seededDice, startChase, sum, switchRuleset } from '@chasekit/core';
import { insist } from '../assert';
import { duel } from '../duel';

type Word = 'close' | 'far';

const TRIALS = 30;
/** Long enough for vehicles to have left the places where they start. */
const ROUNDS_BEFORE = 3;
/** Of the difference between close and far, as a share of what a chase's first round leaves of it. */
const LEAST_SHARE_LEFT = 0.25;
/** As a share of the whole scale. */
const MOST_EXTRA_DRIFT = 0.35;

function playRounds(chase: Chase, rounds: number): Chase {
  const until = chase.state.round + rounds;
  while (chase.prompt && chase.state.round < until) chase.answer(chase.suggest());
  return chase;
}

function gapOf({ view }: Chase): number {
  const { status, gap } = view.vehicles.at(-1) ?? {};
  return status === 'dropped' ? 1 : (gap?.fraction ?? 0);
}

/** The last vehicle's gap before and after a round. */
function moveOf(chase: Chase | undefined): { before: number; after: number } | undefined {
  return chase?.prompt ? { before: gapOf(chase), after: gapOf(playRounds(chase, 1)) } : undefined;
}

/** Where close and far gaps come to in a round, on average. Each pair of chases has the same dice. */
function measure(prepare: (trial: number, gap: Word) => Chase | undefined): Record<Word, number> | undefined {
  const pairs = Array.from({ length: TRIALS }).flatMap((_, trial) => {
    const [close, far] = [moveOf(prepare(trial, 'close')), moveOf(prepare(trial, 'far'))];
    // A round in which a gap stays put shows nothing.
    const isTelling = close && far && (close.before !== close.after || far.before !== far.after);
    return isTelling ? { close: close.after, far: far.after } : [];
  });
  const mean = (word: Word): number => sum(pairs.map((pair) => pair[word])) / pairs.length;
  return pairs.length < TRIALS / 4 ? undefined : { close: mean('close'), far: mean('far') };
}

/** A game that keeps positions of its own and mirrors them into gaps forgets a gap that it did not set itself. */
export function gapsSurvive(ruleset: Ruleset, seed: number): void {
  const start = (trial: number, gap: Word | 'medium'): Chase =>
    startChase(ruleset, duel({}, { gap }), { dice: seededDice(`${seed} ${trial}`) });
  const underWay = (trial: number, step: (chase: Chase) => void): Chase | undefined => {
    const chase = playRounds(start(trial, 'medium'), ROUNDS_BEFORE);
    if (chase.prompt) step(chase);
    return chase;
  };
  const ways: Record<string, (trial: number, gap: Word) => Chase | undefined> = {
    'that a scenario gives': start,
    'that the referee edits': (trial, gap) =>
      underWay(trial, (chase) => chase.edit({ type: 'vehicle', vehicle: 'p', gap })),
    'of an added vehicle': (trial, gap) =>
      underWay(trial, (chase) => chase.edit({ type: 'add-vehicle', vehicle: { id: 'late', side: 'pursuer', gap } })),
    'that a switch carries over': (trial, gap) => {
      const old = playRounds(
        startChase({ ...ruleset, id: 'other-rules' }, duel(), { dice: seededDice(`${seed} ${trial}`) }),
        1,
      );
      if (old.prompt) old.edit({ type: 'vehicle', vehicle: 'p', gap });
      return old.prompt ? switchRuleset(old, ruleset).chase : undefined;
    },
  };
  const fresh = measure(start);
  if (!fresh) return;
  for (const [way, prepare] of Object.entries(ways)) {
    const after = measure(prepare);
    if (!after) continue;
    const remedy =
      'If the rules keep positions of their own, give the ruleset a track; if a newcomer needs more, a setup.';
    // A move that is long enough takes any gap to the end of the scale.
    const isAtAnEnd = after.far < 0.02 || after.close > 0.98;
    // Long moves blur a gap in any game, so the measure is how much of it a chase's first round leaves.
    const isRemembered = after.far - after.close > Math.max(0, fresh.far - fresh.close) * LEAST_SHARE_LEFT;
    insist(
      isAtAnEnd || isRemembered,
      `A gap ${way} is forgotten a round later: close and far come to the same. ${remedy}`,
    );
    insist(after.close - fresh.close < MOST_EXTRA_DRIFT, `A close gap ${way} is far a round later. ${remedy}`);
  }
}
