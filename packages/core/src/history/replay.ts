import { ChaseError } from '../errors';
import { LIMITS, overLimit } from '../limits';
import { faultInCall } from '../model/calls';
import type { RefereeStep } from '../model/edits';
import type { QuickRoll, Rolled } from '../model/requests';
import type { ChaseState } from '../model/state';
import { builtInPick, IMPROVISE, offeredIn, optionId } from '../round/options';
import type { Decision, Players, Taken } from '../round/questions';
import {
  choiceQuestion,
  describeQuestion,
  type Entry,
  isRefereeStep,
  isSameQuestion,
  type Question,
  type RoundRecord,
  rollQuestion,
} from './record';

/** A record from other rules, or from a damaged save, may hold a short answer to a roll that takes none. */
function isAnswerTo(roll: QuickRoll, { called, skipped, rest }: Extract<Entry, { type: 'roll' }>): boolean {
  if (called !== undefined) return roll.call !== undefined && faultInCall(called, roll) === undefined;
  if (rest) return roll.count + rest.length === roll.together?.count;
  return !skipped || roll.needless === true;
}

/** Answers from a round's record for as long as it lasts. Then it asks other players, and records what they say. */
export class Replay implements Players {
  readonly answers: Entry[];
  private cursor = 0;

  constructor(
    private readonly rulesetId: string,
    private readonly record: RoundRecord,
    private readonly others: Players,
    /** Told the number of answers used so far, at each question. */
    private readonly onQuestion?: (answered: number) => void,
  ) {
    if (record.answers.length > LIMITS.promptsPerRound)
      throw overLimit('promptsPerRound', 'The round has too many steps');
    this.answers = record.answers.slice();
  }

  refereeStep(): RefereeStep | undefined {
    const entry = this.peek();
    if (!entry || !isRefereeStep(entry)) return undefined;
    this.cursor++;
    return entry;
  }

  startRound(): boolean {
    const entry = this.recorded({ type: 'round' }) ?? (this.others.startRound() ? { type: 'round' } : undefined);
    if (entry) this.keep(entry);
    return entry !== undefined;
  }

  roll(roll: QuickRoll, state: ChaseState): Rolled | undefined {
    const question = rollQuestion(roll);
    const known = this.recorded(question);
    if (known?.type === 'roll') {
      if (!isAnswerTo(roll, known)) throw this.diverged(known, `${describeQuestion(question)} in another form`);
      this.keep(known);
      return known.called ?? known.faces.concat(known.rest ?? []);
    }
    const faces = this.others.roll(roll, state);
    if (typeof faces !== 'object') return undefined;
    this.keep(Object.assign(question, faces.length > 0 ? { faces } : { faces, skipped: true as const }));
    return faces.slice();
  }

  pick(decision: Decision, state: ChaseState): Taken | undefined {
    const question = choiceQuestion(decision);
    const known = this.recorded(question);
    if (known?.type === 'choice') {
      const taken = offeredIn(decision).find(
        (option) =>
          option.blocked === undefined && known.option.startsWith(option.id) && optionId(option) === known.option,
      );
      if (!taken) throw this.diverged(known, `${describeQuestion(question)} without the option "${known.option}"`);
      this.keep(known);
      return taken === IMPROVISE ? { ...taken, tried: known.text } : taken;
    }
    const nobodyToAsk = decision.open.length === 0 || decision.isUnattended;
    const taken = nobodyToAsk ? builtInPick(decision) : this.others.pick(decision, state);
    if (taken) this.keep(Object.assign(question, { option: optionId(taken) }));
    return taken;
  }

  assertUsedUp(): void {
    const unused = this.answers[this.cursor];
    if (unused) throw this.diverged(unused, 'nothing');
  }

  private peek(): Entry | undefined {
    this.onQuestion?.(this.cursor);
    return this.answers[this.cursor];
  }

  private recorded(question: Question): Entry | undefined {
    const entry = this.peek();
    if (entry && !isSameQuestion(entry, question)) throw this.diverged(entry, describeQuestion(question));
    return entry;
  }

  private keep(entry: Entry): void {
    this.answers[this.cursor++] = entry;
  }

  private diverged(recorded: Entry, asked: string): ChaseError {
    const fault = `On running round ${this.record.state.round} again, the ruleset "${this.rulesetId}" asked for ${asked}`;
    const advice = 'Rules must keep nothing outside the state, and use no clock or Math.random.';
    return new ChaseError('replay-diverged', `${fault} in place of ${describeQuestion(recorded)}. ${advice}`);
  }
}
