import { isChaseError } from '../errors';
import { procedureNamed } from '../input/procedure-input';
import { copyState } from '../model/copy-state';
import { cuesToCome } from '../model/cues';
import type { Cue, Edit, ProcedureCall, RefereeStep, Steps } from '../model/edits';
import { deepFreeze, own } from '../model/json';
import type { Note } from '../model/requests';
import type { ChaseState } from '../model/state';
import { applyEdit, assertHasJoined, waitsForRoundEnd } from '../referee/edit';
import { applyWaiting, isRefusal, type MadeEdit, skippedNote, stateAfter } from '../referee/later';
import { proceduresOf, rehearse } from '../referee/script';
import { subjectsOf } from '../referee/subjects';
import { dueCues } from '../referee/triggers';
import { noteValues } from './events';
import { endFlight, outcomeCalled } from './outcome';
import type { Round } from './round';
import { seatsIn } from './turns';

const changesSeats = (edit: Edit): boolean =>
  edit.type === 'move-crew' || (edit.type === 'vehicle' && edit.driver !== undefined);

/** Takes the referee's steps within a round: those that the players bring, and those of the script. */
export class Referee {
  /** The name of the procedure that is running. */
  procedure: string | undefined;
  /** Whether the step that is being taken is kept from the players. */
  isInSecret = false;
  /** The procedures of the cue that is playing which have yet to begin. */
  cued: readonly string[] = [];
  /** The edits that wait for the round's end. */
  readonly waiting: Edit[] = [];
  /** The state with the waiting edits made. It holds for as long as nothing else happens. */
  private toCome: ChaseState | undefined;
  private ownRefusal: unknown;

  constructor(private readonly round: Round) {}

  /** Takes the steps at a round's prompt, or after the end. */
  hearBetweenRounds(): void {
    const { players, ruleset, state } = this.round;
    for (let step = players.refereeStep(); step; step = players.refereeStep()) {
      if (step.type === 'edit') this.make({ edit: step.edit, ...applyEdit(ruleset, state, step.edit) });
      else this.runProcedure(step, step.secret);
      // Any that were made at a procedure's prompt have no round to wait for.
      this.makeWaitingEdits();
    }
  }

  /** Takes the steps at a choice. Returns false as soon as one of them means that the choice is not to be put. */
  hearAtChoice(mayGoOn?: () => boolean): boolean {
    const { players } = this.round;
    this.toCome = undefined;
    for (let step = players.refereeStep(); step; step = players.refereeStep()) {
      try {
        this.takeAtChoice(step);
      } catch (error) {
        this.ownRefusal = error;
        throw error;
      }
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
    if (!state.script) return;
    for (const [place, cue] of cuesToCome(state)) if (cue.round === state.round) this.playCue(place, cue);
  }

  /** One cue may make another's trigger hold. That has an end, as each plays only once. */
  playTriggeredCues(): void {
    const { ruleset, state } = this.round;
    while (state.script?.some(({ when }) => when)) {
      const due = dueCues(ruleset, state);
      const next = due.find(({ round }) => round <= state.round);
      const later = due.filter((one) => one !== next);
      if (later.length > 0) state.due = deepFreeze(later);
      else if (state.due) delete state.due;
      const cue = next && state.script[next.cue];
      if (!next || !cue) break;
      this.playCue(next.cue, cue);
    }
    // Any that were made at a prompt of one of those cues.
    this.makeWaitingEdits();
  }

  /** Plays what comes of a scene action. From the first edit that must wait for the round's end, the rest wait too. */
  playInMidRound(steps: Steps): void {
    this.playSteps(steps, (edits) => {
      const firstToWait = edits.findIndex(({ edit }) => waitsForRoundEnd(edit));
      for (const [place, made] of edits.entries()) {
        if (firstToWait < 0 || place < firstToWait) this.make(made);
        else if (made.edit.type === 'call') this.make({ ...made, state: this.round.state });
        else this.waiting.push(made.edit);
      }
    });
  }

  makeWaitingEdits(): void {
    if (this.waiting.length === 0) return;
    const { ruleset, state, journal } = this.round;
    journal?.reportChanges();
    for (const made of applyWaiting(ruleset, state, this.waiting.splice(0))) {
      // What they change is told once all are made, so that a driver can be replaced without the vehicle stopping.
      this.keeping(made.secret, () => {
        journal?.note('referee', made.note, { afterChanges: false });
        this.round.adopt(made.state);
      });
    }
    journal?.reportEdit();
  }

  private takeAtChoice(step: RefereeStep): void {
    const { ruleset, state, turns } = this.round;
    if (step.type === 'edit' && waitsForRoundEnd(step.edit)) {
      this.putOff(step.edit);
      return;
    }
    assertHasJoined(step, this.waiting);
    if (step.type === 'apply') this.runProcedure(step, step.secret);
    else {
      const seats = changesSeats(step.edit) && seatsIn(state);
      this.make({ edit: step.edit, ...applyEdit(ruleset, state, step.edit) });
      if (seats) turns.noteReseating(seats, state);
    }
    this.toCome = undefined;
  }

  private putOff(edit: Edit): void {
    const { ruleset, state } = this.round;
    const before = this.toCome ?? stateAfter(state, applyWaiting(ruleset, state, this.waiting));
    const { state: after, note, secret } = applyEdit(ruleset, before, edit);
    // Players hear of it when it happens.
    this.tell({ key: 'referee.deferred', values: { edit: { key: note.key, values: noteValues(note) } } }, secret);
    this.waiting.push(edit);
    this.toCome = after;
  }

  private make({ edit, state, note, secret }: MadeEdit): void {
    const { journal } = this.round;
    if (edit.type === 'call') this.makeWaitingEdits();
    this.keeping(secret, () => {
      journal?.note('referee', note);
      if (edit.type === 'call') this.callOff(edit);
      this.round.adopt(state);
      journal?.reportEdit();
    });
  }

  private callOff({ outcome, reason }: Extract<Edit, { type: 'call' }>): never {
    const { state, journal } = this.round;
    if (reason) state.reason = reason;
    if (outcome) endFlight(state, outcome);
    state.outcome = outcomeCalled(state, outcome);
    journal?.roundEnd();
    return this.round.unwind();
  }

  private playCue(place: number, cue: Cue): void {
    const { state } = this.round;
    state.played = [...(state.played ?? []), place].sort((one, other) => one - other);
    this.playSteps(cue, (edits) => {
      for (const made of edits) this.make(made);
    });
  }

  /** Steps that no longer fit are left out whole, with a line in the log. */
  private playSteps(cue: Steps, makeEdits: (edits: readonly MadeEdit[]) => void): void {
    const { ruleset, state } = this.round;
    let edits: MadeEdit[];
    try {
      edits = rehearse(ruleset, state, cue);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.tell(skippedNote(error), cue.secret);
      return;
    }
    makeEdits(edits);
    const calls = proceduresOf(ruleset, cue).map(([, call]) => call);
    for (const [place, call] of calls.entries()) {
      this.cued = calls.slice(place + 1).map(({ procedure }) => procedure);
      this.runCuedProcedure(call, cue.secret);
    }
    if (cue.hazard && !own(ruleset.procedures, 'hazard'))
      this.tell({ key: 'hazard.no-rule', values: { name: cue.hazard.name }, public: true }, cue.secret);
  }

  /** Only running a procedure shows whether it refuses. */
  private runCuedProcedure(call: ProcedureCall, secret: boolean | undefined): void {
    const before = copyState(this.round.state);
    try {
      // A cue is part of the story, and nobody is waiting for its findings.
      this.runProcedure(call, secret, { quiet: true });
    } catch (error) {
      if (!isChaseError(error, 'invalid-input') || this.isOwnRefusal(error)) throw error;
      this.round.adopt(before);
      this.procedure = undefined;
      this.tell(skippedNote(error), secret);
    }
  }

  private runProcedure({ procedure, input }: ProcedureCall, secret: boolean | undefined, { quiet = false } = {}): void {
    const { ruleset, state, journal } = this.round;
    const subjects = subjectsOf(ruleset, state, procedure, input);
    const values = { procedure: { key: `procedure.${procedure}` } };
    this.keeping(secret, () => {
      journal?.note('referee', { key: 'referee.apply', values, public: true }, { quiet });
      const outer = this.procedure;
      this.procedure = procedure;
      const result = this.round.callRule((table) =>
        procedureNamed(ruleset, procedure).run(input, { state, table, ...subjects }),
      );
      this.procedure = outer;
      journal?.result(values, result ?? {}, { quiet });
    });
  }

  private tell(note: Note, secret: boolean | undefined): void {
    this.keeping(secret, () => this.round.journal?.note('referee', note));
  }

  /** Does some work, in secret if that is asked for. */
  keeping(secret: boolean | undefined, work: () => void): void {
    const { journal } = this.round;
    if (!secret || this.isInSecret) {
      work();
      return;
    }
    this.isInSecret = true;
    try {
      if (journal) journal.inSecret(work);
      else work();
    } finally {
      this.isInSecret = false;
    }
  }
}
