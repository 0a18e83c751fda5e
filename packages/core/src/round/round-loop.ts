import { ChaseError, isChaseError, rulesetFault } from '../errors';
import { LIMITS, overLimit } from '../limits';
import type { Goal } from '../model/game';
import type { Draft } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState, Vehicle } from '../model/state';
import type { Table } from '../model/table';
import { driverOf } from '../rules/crew';
import { lendTerms } from '../rules/tally';
import { deriveGaps } from '../rules/track';
import { adopt } from './adopt';
import type { Journal } from './journal';
import { endFlight, hasNobodyToCatchIt, letUnfollowedEscape, outcomeOf, quarriesAtStake } from './outcome';
import { type Pause, type Players, whoIsAsked } from './questions';
import { Referee } from './referee';
import { isAnyoneChasing, isContested } from './roster';
import type { Round } from './round';
import { keepEscortsUp, playSpareTurns } from './scenes/round-end';
import { hasSceneParts } from './scenes/turn';
import { createTable } from './table';
import { Turns } from './turns';

// Not an Error: a pause is routine, and a stack trace would cost more than the round.
const UNWIND = { signal: 'chasekit is pausing this round; a rule must not catch this' };

/**
 * Plays rounds on a draft, for live play, simulation and advice alike. They differ only in the `players` who answer,
 * and in whether a `journal` records what happens.
 */
export class RoundLoop implements Round {
  referee: Referee = new Referee(this);
  readonly turns = new Turns();
  hasScene: boolean;
  /** The question that the round has stopped at. */
  pause: Pause | undefined;
  /** The vehicles as the engine last left them. No rule may add, remove or reorder any. */
  private lineup: readonly Vehicle[];
  private table: Table | undefined;
  private unwinding = false;
  private asked = 0;

  constructor(
    readonly ruleset: Ruleset,
    public state: Draft<ChaseState>,
    readonly players: Players,
    readonly journal?: Journal,
  ) {
    this.lineup = [...state.vehicles];
    this.hasScene = hasSceneParts(state);
  }

  /** Takes up another draft. In a simulation of short chases, a new loop and table for each would take half the time. */
  restart(state: ChaseState): void {
    if (this.unwinding) this.referee = new Referee(this);
    this.unwinding = false;
    this.state = state;
    this.lineup = state.vehicles.slice();
    this.hasScene = hasSceneParts(state);
  }

  /** Plays the open round to its end, or to a question that nobody answers. After the end, only the referee acts. */
  playRound(): void {
    this.asked = 0;
    try {
      this.referee.hearBetweenRounds();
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
    const isChased = isAnyoneChasing(state);
    if (isChased || state.vehicles.some((vehicle) => isContested(state, vehicle))) this.playRules(isChased);
    journal?.reportChanges();
    referee.makeWaitingEdits();
    if (state.script) referee.playTriggeredCues();
    letUnfollowedEscape(state);
    if (state.goal && state.round >= state.goal.round) this.reach(state.goal);
    state.outcome = outcomeOf(state);
    if (state.outcome !== null) this.tellOfUncaught();
    journal?.roundEnd();
    if (state.outcome === null) state.round++;
  }

  /** Only a procedure has input to refuse. In a round, a refusal that is not of the referee's step is a rule's fault. */
  private playRules(isChased: boolean): void {
    this.turns.startRound();
    try {
      if (isChased) this.callRule((table) => this.ruleset.playRound(this.state, table));
      this.playLateTurns();
      if (this.hasScene) this.callRule((table) => this.closeScene(table));
    } catch (error) {
      throw isChaseError(error, 'invalid-input') && !this.referee.isOwnRefusal(error)
        ? rulesetFault(this.ruleset, error)
        : error;
    }
  }

  private closeScene(table: Table): void {
    playSpareTurns(this, table);
    keepEscortsUp(this, table);
  }

  private playLateTurns(): void {
    const { ruleset, state, turns } = this;
    for (let owed = turns.nextOwed(state); owed; owed = turns.nextOwed(state)) {
      const { vehicle, person } = owed;
      this.callRule((table) =>
        ruleset.lateTurn
          ? ruleset.lateTurn(state, table, vehicle, person)
          : table.act({ vehicle, crew: person, key: 'late-turn' }),
      );
      // Unless they have been moved again, that was their turn, even if they could not act.
      if (vehicle.crew.includes(person)) turns.noteTurn(person);
    }
  }

  private reach({ name, outcome }: Goal): void {
    if (!isAnyoneChasing(this.state)) return;
    this.journal?.note('note', { key: `goal.${outcome}`, values: { name }, public: true });
    endFlight(this.state, outcome);
  }

  private tellOfUncaught(): void {
    const { state, journal } = this;
    if (!journal) return;
    for (const vehicle of quarriesAtStake(state))
      if (hasNobodyToCatchIt(state, vehicle)) journal.note('note', { key: 'uncaught', vehicle });
  }

  adopt(edited: ChaseState): void {
    if (edited === this.state) return;
    this.journal?.beforeEdit(edited);
    adopt(this.state, edited);
    this.lineup = [...this.state.vehicles];
    this.hasScene = hasSceneParts(this.state);
  }

  callRule<T>(rule: (table: Table) => T): T {
    const { outcome, round } = this.state;
    this.lendTerms();
    // Layers are laid afresh, so that what one keeps for itself is the same in a replay.
    if (!this.table || this.ruleset.layers) this.table = createTable(this);
    const result = rule(this.table);
    if (result instanceof Promise) {
      result.catch(() => undefined);
      throw rulesetFault(this.ruleset, 'a rule is async, but must be a plain synchronous function');
    }
    if (this.unwinding) throw this.swallowed();
    if (this.state.outcome !== outcome || this.state.round !== round)
      throw new Error('it set the outcome or the round, which only the engine does; set the vehicles’ statuses');
    this.assertSameLineup();
    deriveGaps(this.ruleset, this.state);
    return result;
  }

  private lendTerms(): void {
    const { state, ruleset } = this;
    const { terms } = ruleset;
    if (!terms) return;
    for (const vehicle of state.vehicles)
      lendTerms(vehicle, (crew = driverOf(vehicle), on) => terms({ vehicle, crew, state, on }));
  }

  beforeQuestion(): void {
    if (this.unwinding) throw this.swallowed();
    if (++this.asked > LIMITS.promptsPerRound)
      throw overLimit('promptsPerRound', `The ruleset "${this.ruleset.id}" never stops asking in this round`);
    // At every question, paused or not, so that the log does not depend on who answers.
    this.journal?.reportChanges();
  }

  unwind(pause?: Pause): never {
    this.assertSameLineup();
    this.journal?.reportChanges();
    const { procedure, isInSecret: secret } = this.referee;
    this.pause = pause && { ...pause, procedure, secret, asked: secret ? undefined : whoIsAsked(this.state, pause) };
    this.unwinding = true;
    throw UNWIND;
  }

  private assertSameLineup(): void {
    const { vehicles } = this.state;
    if (vehicles.length !== this.lineup.length) throw new Error('it added or removed a vehicle');
    for (let place = 0; place < vehicles.length; place++)
      if (vehicles[place] !== this.lineup[place]) throw new Error('it reordered or replaced a vehicle');
  }

  private swallowed(): ChaseError {
    const fault = `The ruleset "${this.ruleset.id}" caught the signal with which the engine pauses a round.`;
    return new ChaseError('swallowed-signal', `${fault} A rule must not call the table inside try.`);
  }
}
