import { isChaseError, messageOf, rulesetFault } from '../errors';
import { fillAndCheckState } from '../input/consistency';
import { parseEdit } from '../input/edit-schema';
import { procedureNamed, readProcedureInput } from '../input/procedure-input';
import { copyState } from '../model/copy-state';
import type { Cue, Edit, RefereeStep } from '../model/edits';
import type { Goal, Stats } from '../model/game';
import { own } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { applyCheckedEdit, applyEdit, waitsForRoundEnd } from '../referee/edit';
import { rehearse, stepsOf } from '../referee/script';
import { subjectsOf } from '../referee/subjects';
import { adopt } from './adopt';
import { noteValues } from './events';
import { endFlight, outcomeOf } from './outcome';
import { Roster } from './roster';
import type { Round } from './round';

/** Fails in the ruleset's name unless its rules have left a state that a save could hold. */
export function assertSound(ruleset: Ruleset, state: ChaseState): void {
  const [problem] = fillAndCheckState(ruleset, state);
  if (problem) throw rulesetFault(ruleset, `it left a state in which ${problem.path} ${problem.message}.`);
}

const isRefusal = (error: unknown): boolean =>
  isChaseError(error) && ['invalid-edit', 'invalid-input', 'invalid-scenario'].includes(error.code);

/** Takes the referee's steps within a round: those that the players bring, and those of the script. */
export class Referee {
  /** The name of the procedure that is running. */
  procedure: string | undefined;
  /** The edits that wait for the round's end. */
  waiting: Edit[] = [];
  private ownRefusal: unknown;

  constructor(private readonly round: Round) {}

  /** Takes the steps at this prompt. Returns false as soon as one of them means that the prompt is not to be put. */
  hear(midRound: boolean, mayGoOn?: () => boolean): boolean {
    for (let step = this.round.players.refereeStep(); step; step = this.round.players.refereeStep()) {
      this.takeOwn(step, midRound);
      if (mayGoOn && !mayGoOn()) return false;
    }
    return true;
  }

  /** Whether an error that has come out through a rule was about a step of the referee's. */
  isOwnRefusal(error: unknown): boolean {
    return error === this.ownRefusal;
  }

  playCues(): void {
    const { state } = this.round;
    if (state.script) for (const cue of state.script) if (cue.round === state.round) this.playCue(cue);
  }

  makeWaitingEdits(): void {
    if (this.waiting.length === 0) return;
    const { ruleset, state, journal } = this.round;
    for (const edit of this.waiting.splice(0)) {
      this.unlessRefused(edit.secret, () => {
        const edited = applyCheckedEdit(ruleset, state, edit);
        // What they change is told once all are made, so that a driver can be replaced without the vehicle stopping.
        this.keeping(edit.secret, () => {
          journal?.note('referee', edited.note, { afterChanges: false });
          this.adopt(edited.state);
        });
      });
    }
    journal?.reportEdit();
  }

  private playCue(cue: Cue): void {
    const { ruleset, state, journal } = this.round;
    this.unlessRefused(cue.secret, () => {
      const rehearsed = rehearse(ruleset, state, cue);
      // With no log to tell them one by one, the edits need not be made a second time.
      const areMade = !journal && !cue.edits?.some(({ type }) => type === 'call');
      if (areMade) this.adopt(rehearsed);
      for (const [, step] of stepsOf(ruleset, cue)) {
        // Only running a procedure shows whether it refuses.
        if (step.type === 'apply') this.unlessRefused(cue.secret, () => this.take(step, false, 'cue'));
        else if (!areMade) this.take(step, false, 'cue');
      }
      const { hazard } = cue;
      if (!hazard || own(ruleset.procedures, 'hazard')) return;
      this.keeping(cue.secret, () =>
        journal?.note('referee', { key: 'hazard.no-rule', values: { name: hazard.name } }),
      );
    });
  }

  /** What was written beforehand may no longer fit. It is then left out whole, with a line in the log. */
  private unlessRefused(secret: boolean | undefined, work: () => void): void {
    const { state, journal } = this.round;
    const before = copyState(state);
    try {
      work();
    } catch (error) {
      if (!isRefusal(error) || this.isOwnRefusal(error)) throw error;
      this.adopt(before);
      this.procedure = undefined;
      const [problem] = isChaseError(error) ? error.problems : [];
      const reason = problem
        ? `${problem.path.split('.').at(-1)} ${problem.message.split(';')[0]}`
        : messageOf(error).replace(/\.$/, '');
      this.keeping(secret, () => journal?.note('referee', { key: 'referee.skipped', values: { reason } }));
    }
  }

  private takeOwn(step: RefereeStep, midRound: boolean): void {
    try {
      this.take(step, midRound);
    } catch (error) {
      this.ownRefusal = error;
      throw error;
    }
  }

  private take(step: RefereeStep, midRound: boolean, source?: 'cue'): void {
    this.keeping(step.type === 'edit' ? step.edit.secret : step.secret, () => {
      if (step.type === 'apply') this.runProcedure(step.procedure, step.input, source);
      else if (midRound && waitsForRoundEnd(step.edit)) this.putOff(step.edit);
      else this.makeEdit(step.edit);
    });
  }

  private keeping(secret: boolean | undefined, work: () => void): void {
    const { journal } = this.round;
    if (secret && journal) journal.inSecret(work);
    else work();
  }

  /** A step is checked when it is logged, as it may come from a save, and not each time that its round is run again. */
  private get isNew(): boolean {
    return this.round.journal?.isWriting ?? false;
  }

  private makeEdit(edit: Edit): void {
    const { ruleset, state, journal } = this.round;
    const edited = this.isNew
      ? applyCheckedEdit(ruleset, state, parseEdit(ruleset, edit))
      : applyEdit(ruleset, state, edit);
    journal?.note('referee', edited.note);
    this.adopt(edited.state);
    journal?.reportEdit();
    if (edit.type === 'call') this.callOff(edit.outcome);
  }

  private putOff(edit: Edit): void {
    const { ruleset, journal } = this.round;
    if (this.isNew) {
      const { note } = applyCheckedEdit(ruleset, this.stateToCome(), parseEdit(ruleset, edit));
      journal?.note('referee', {
        key: 'referee.deferred',
        values: { edit: { key: note.key, values: noteValues(note) } },
      });
    }
    this.waiting.push(edit);
  }

  /** The state as it would be if the waiting edits were made now. */
  stateToCome(): ChaseState {
    const { ruleset, state } = this.round;
    return this.waiting.reduce((before, edit) => attempt(ruleset, before, edit) ?? before, state);
  }

  private runProcedure(name: string, input: Stats, source?: 'cue'): void {
    const { ruleset, state, table, journal } = this.round;
    if (this.isNew) readProcedureInput(ruleset, name, input);
    const subjects = subjectsOf(ruleset, state, name, input);
    const values = { procedure: { key: `procedure.${name}` } };
    // A cue is part of the story, and nobody is waiting for its findings.
    journal?.note('referee', { key: 'referee.apply', values }, { quiet: source === 'cue' });
    const outer = this.procedure;
    this.procedure = name;
    const result = this.round.callRule(() => procedureNamed(ruleset, name).run(input, { state, table, ...subjects }));
    this.procedure = outer;
    if (this.isNew) assertSound(ruleset, state);
    journal?.result(values, result ?? {}, { quiet: source === 'cue' });
  }

  private callOff(outcome: Goal['outcome'] | undefined): never {
    const { state, journal } = this.round;
    if (outcome) endFlight(state, outcome);
    state.outcome = outcome ? outcomeOf(state) : 'called';
    journal?.roundEnd();
    return this.round.unwind();
  }

  private adopt(edited: ChaseState): void {
    adopt(this.round.state, edited);
    this.round.roster = new Roster(this.round.state);
  }
}

function attempt(ruleset: Ruleset, state: ChaseState, edit: Edit): ChaseState | undefined {
  try {
    return applyEdit(ruleset, state, edit).state;
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
