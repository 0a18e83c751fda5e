import { type Cast, castAfter } from '../model/cast';
import { copyState, copyStats, copyVehicle } from '../model/copy-state';
import type { ChaseEvent, Values } from '../model/events';
import { type Draft, sameJson } from '../model/json';
import type { Check, Note, Option, Roll, Rolled, Subject } from '../model/requests';
import type { Schemas } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { presentSideOf } from '../rules/crew';
import { isUnchanged, settingChanges, vehicleChanges } from './changes';
import { checkEvent, choiceEvent, frozenEvent, type NewEvent, noteEvent, rollEvent } from './events';
import type { Decision } from './questions';

/** Writes the events of a run of a round. It keeps silent over ground that the log has covered. */
export class Journal {
  readonly events: ChaseEvent[] = [];
  /** The state as the log has told it so far. Unset until the writing starts. */
  private logged: Draft<ChaseState> | undefined;
  private secret: true | undefined;

  constructor(
    private readonly schemas: Required<Schemas>,
    private readonly state: ChaseState,
    private readonly eventsBefore: number,
    public cast: Cast,
  ) {}

  /** Call it at the question that the log has reached, where all that came before has been reported. */
  startWriting(): void {
    this.logged ??= copyState(this.state);
  }

  /** Marks all that comes of some work as secret. */
  inSecret(work: () => void): void {
    this.reportChanges();
    this.secret = true;
    try {
      work();
      this.reportChanges();
    } finally {
      this.secret = undefined;
    }
  }

  round(): void {
    const { round } = this.state;
    this.write(() => ({ type: 'round', key: 'round', values: { round }, public: true }));
  }

  /** This and `choice` answer a question, before which all changes were reported. */
  roll(roll: Roll, rolled: Rolled): void {
    if (typeof rolled !== 'number' && rolled.length === 0) return;
    this.write(() => this.sided(rollEvent(roll, rolled), roll), { afterChanges: false });
  }

  check(check: Check): void {
    this.write(() => this.sided(checkEvent(check), check));
  }

  choice(decision: Decision, option: Option): void {
    const chooser = { vehicle: decision.choice.vehicle, crew: decision.person };
    this.write(() => this.sided(choiceEvent(decision, option), chooser), { afterChanges: false });
  }

  note(type: 'note' | 'referee', note: Note, { quiet = false, afterChanges = true } = {}): void {
    this.write(() => this.sided({ ...noteEvent(type, note), quiet: quiet || undefined }, note), { afterChanges });
  }

  result(values: Values, result: Values, { quiet = false }): void {
    this.write(() => ({ type: 'result', key: 'findings', values, result, quiet: quiet || undefined }));
  }

  roundEnd(): void {
    const { outcome } = this.state;
    this.reportChanges();
    // Even a secret call ends the chase for all to see.
    this.secret = undefined;
    if (outcome) this.write(() => ({ type: 'outcome', key: `outcome.${outcome}`, values: {}, outcome, public: true }));
  }

  /** Call it before the state becomes an edited one, to have the cast take in whoever arrives or leaves. */
  beforeEdit(edited: ChaseState): void {
    this.cast = castAfter(this.cast, this.state, edited);
  }

  /** Reports what an edit changed, and starts watching whoever has joined. */
  reportEdit(): void {
    if (!this.logged) return;
    this.reportChanges();
    this.logged = copyState(this.state);
  }

  reportChanges(): void {
    const { logged, state, schemas } = this;
    if (!logged) return;
    if (!sameJson(logged.scene, state.scene)) this.reportSetting(logged, 'scene');
    if (!sameJson(logged.options, state.options)) this.reportSetting(logged, 'options');
    const { vehicles } = logged;
    // A vehicle's fate follows from the other changes, whichever vehicle those befell.
    const fates: NewEvent[] = [];
    state.vehicles.forEach((after, place) => {
      const at = vehicles[place]?.id === after.id ? place : vehicles.findIndex(({ id }) => id === after.id);
      const before = vehicles[at];
      if (!before || isUnchanged(before, after)) return;
      const changes = vehicleChanges(schemas, state, before, after);
      logged.vehicles = logged.vehicles.with(at, copyVehicle(after));
      if (before.status !== after.status) fates.push(...changes.splice(-1));
      this.pushAll(changes);
    });
    this.pushAll(fates);
  }

  private reportSetting(logged: Draft<ChaseState>, part: 'scene' | 'options'): void {
    this.pushAll(settingChanges(this.schemas[part], part, logged[part], this.state[part]));
    logged[part] = copyStats(this.state[part]);
  }

  /** An event stays with a person's own side, even if they have just been moved aboard the other's. */
  private sided(event: NewEvent, { vehicle, crew }: Subject): NewEvent {
    const side = event.side && vehicle ? presentSideOf(this.state, vehicle, crew) : event.side;
    return side === event.side ? event : { ...event, side };
  }

  private write(make: () => NewEvent, { afterChanges = true } = {}): void {
    if (!this.logged) return;
    if (afterChanges) this.reportChanges();
    this.pushAll([make()]);
  }

  private pushAll(events: readonly NewEvent[]): void {
    for (const event of events) {
      const n = this.eventsBefore + this.events.length + 1;
      this.events.push(frozenEvent(n, this.state.round, this.secret ? { ...event, secret: true } : event));
    }
  }
}
