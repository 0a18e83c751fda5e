import type { Prompt } from '../model/prompt';
import type { QuickRoll } from '../model/requests';
import type { ChaseState } from '../model/state';
import type { Side } from '../model/words';
import type { Pause } from '../round/questions';
import { knownPart } from '../text/seen-events';
import type { Wording } from '../text/wording';
import { withKnownOdds } from './known-odds';
import { choicePrompt, promptFor, rollPrompt } from './prompts';

/** Whom a view is for: a whole side, or one person on it. */
export interface Viewer {
  readonly side: Side;
  readonly crew?: string;
}

/** In place of someone else's prompt. It names the `vehicle` unless it is the referee's, and `crew` on one's own side. */
export interface Waiting {
  readonly type: 'waiting';
  readonly vehicle?: string;
  readonly crew?: string;
  readonly text: string;
}

/** The open question, and the draft that its options read. */
export interface OpenQuestion {
  readonly id: string;
  readonly pause: Pause;
  readonly draft: ChaseState;
}

/** A roll with its target as the players know it. Without one, they cannot count their successes. */
function withKnownTarget(roll: QuickRoll, knownTotal: number | undefined): QuickRoll {
  const { target, tally, hiddenTarget } = roll;
  if (target === undefined) return roll;
  const known = tally ? knownTotal !== undefined && target - tally.total + knownTotal : target;
  return known === false || hiddenTarget
    ? { ...roll, call: undefined, target: undefined, note: undefined }
    : { ...roll, target: known };
}

export function seenPrompt(wording: Wording, { side, crew }: Viewer, question: OpenQuestion): Prompt | Waiting {
  const { id, pause, draft } = question;
  if (pause.type === 'round' && crew === undefined) return promptFor(wording, id, pause, draft.round);
  const { asked } = pause;
  if (!asked || pause.type === 'round') return { type: 'waiting', text: wording.say('waiting-for-referee') };

  const { vehicle, person } = asked;
  const waiting = { type: 'waiting', vehicle: vehicle.id } as const;
  if (asked.side !== side) return { ...waiting, text: wording.say('waiting', { vehicle: vehicle.name }) };
  if (crew !== undefined && crew !== person?.id) {
    const who = wording.who({ vehicle: vehicle.name, crew: person?.name });
    return { ...waiting, ...(person && { crew: person.id }), text: wording.say('waiting', { vehicle: who }) };
  }

  const procedure = pause.procedure === undefined ? {} : { procedure: pause.procedure };
  if (pause.type === 'roll') {
    const { roll } = pause;
    const sum = roll.tally && knownPart(roll.tally);
    return { ...rollPrompt(wording, id, withKnownTarget(roll, sum?.total), sum), ...procedure };
  }
  return withKnownOdds(wording, draft, side, (oddsOf) => ({
    ...choicePrompt(wording, id, pause, oddsOf),
    ...procedure,
  }));
}
