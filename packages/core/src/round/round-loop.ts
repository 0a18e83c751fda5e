import { ChaseError, isChaseError, rulesetFault } from '../errors';
import { LIMITS, overLimit } from '../limits';
import type { Goal } from '../model/game';
import type { Draft } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import type { Table } from '../model/table';
import { deriveGaps } from '../rules/track';
import type { Journal } from './journal';
import { endFlight, outcomeOf } from './outcome';
import type { Pause, Players } from './questions';
import { Referee } from './referee';
import { Roster } from './roster';
import type { Round } from './round';
import { createTable } from './table';

// Not an Error: a pause is routine, and a stack trace would cost more than the round.
const UNWIND = { signal: 'chasekit is pausing this round; a rule must not catch this' };

/**
 * Plays rounds on a draft, for live play, simulation and advice alike. They differ only in the `players` who answer,
 * and in whether a `journal` records what happens.
 */
export class RoundLoop implements Round {
  readonly table: Table = createTable(this);
  readonly referee: Referee = new Referee(this);
  roster: Roster;
  /** The question that the round has stopped at. */
  pause: Pause | undefined;
  private readonly firstRound: number;
  private readonly firstRoster: Roster;
  private unwinding = false;
  private asked = 0;
  private readonly rules = (): void => this.ruleset.playRound(this.state, this.table);

  constructor(
    readonly ruleset: Ruleset,
    public state: Draft<ChaseState>,
    public players: Players,
    readonly journal?: Journal,
  ) {
    this.firstRound = state.round;
    this.firstRoster = new Roster(state);
    this.roster = this.firstRoster;
  }

  /** Starts over on another copy of the first draft. */
  reset(state: ChaseState, players: Players): void {
    this.state = state;
    this.players = players;
    this.roster = this.firstRoster.moveTo(state);
  }

  /** Plays the open round to its end, or to a question that nobody answers. After the end, only the referee acts. */
  playRound(): void {
    this.asked = 0;
    this.unwinding = false;
    try {
      this.referee.hear(false);
      if (this.state.outcome === null) this.playThrough();
    } catch (error) {
      if (error === UNWIND) return;
      if (isChaseError(error)) throw error;
      throw this.unwinding ? this.swallowed() : rulesetFault(this.ruleset, error);
    }
  }

  private playThrough(): void {
    const { state, journal, referee } = this;
    if (!this.players.startRound()) this.unwind({ type: 'round' });
    journal?.round();
    referee.playCues();
    // A round that ends with no outcome leaves somebody chasing. After a loop's first, only a cue can change that.
    if ((state.round > this.firstRound && !state.script) || this.roster.isChasing) this.playRules();
    journal?.reportAll();
    referee.makeWaitingEdits();
    this.roster.letUnfollowedEscape();
    if (state.goal && state.round >= state.goal.round) this.reach(state.goal);
    state.outcome = outcomeOf(state);
    journal?.roundEnd();
    if (state.outcome === null) state.round++;
  }

  private reach({ name, outcome }: Goal): void {
    if (!this.roster.isChasing) return;
    this.journal?.note('note', { key: `goal.${outcome}`, values: { name } });
    endFlight(this.state, outcome);
  }

  /** Only a procedure has input to refuse. In a round, a refusal that is not of the referee's step is a rule's fault. */
  private playRules(): void {
    try {
      this.callRule(this.rules);
    } catch (error) {
      throw isChaseError(error, 'invalid-input') && !this.referee.isOwnRefusal(error)
        ? rulesetFault(this.ruleset, error)
        : error;
    }
  }

  callRule<T>(rule: () => T): T {
    const { outcome, round } = this.state;
    const result = rule();
    if (result && result instanceof Promise) {
      result.catch(() => undefined);
      throw rulesetFault(this.ruleset, 'a rule is async, but must be a plain synchronous function');
    }
    if (this.unwinding) throw this.swallowed();
    if (this.state.outcome !== outcome || this.state.round !== round)
      throw new Error('it set the outcome or the round, which only the engine does; set the vehicles’ statuses');
    this.roster.assertUnchanged(this.state);
    deriveGaps(this.ruleset, this.state);
    return result;
  }

  beforeQuestion(): void {
    if (this.unwinding) throw this.swallowed();
    if (++this.asked > LIMITS.promptsPerRound)
      throw overLimit('promptsPerRound', `The ruleset "${this.ruleset.id}" never stops asking in this round`);
    // At every question, paused or not, so that the log does not depend on who answers.
    this.journal?.reportChanges();
  }

  unwind(pause?: Pause): never {
    this.roster.assertUnchanged(this.state);
    this.journal?.reportAll();
    this.pause = pause && { ...pause, procedure: this.referee.procedure };
    this.unwinding = true;
    throw UNWIND;
  }

  private swallowed(): ChaseError {
    const fault = `The ruleset "${this.ruleset.id}" caught the signal with which the engine pauses a round.`;
    return new ChaseError('swallowed-signal', `${fault} A rule must not call the table inside try.`);
  }
}
