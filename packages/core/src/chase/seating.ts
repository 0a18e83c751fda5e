import { nearestName, quote } from '../hints';
import type { DiceRecorder } from '../history/dice-recorder';
import { requestOf } from '../history/record';
import { badField } from '../input/validate';
import type { Option, Roll } from '../model/requests';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import { builtInPick } from '../round/options';
import { type Decision, NOBODY, type Pause, type Players, rollerOf } from '../round/questions';
import { presentSideOf } from '../rules/crew';

/**
 * Who rolls real dice, and who is played by the built-in driver. A vehicle's id stands for all of its side aboard.
 * `quarries`, `pursuers` and `all` take in those who arrive later too.
 */
export interface Control {
  /** Vehicles or crew whose dice are asked for, whatever the source. */
  readonly manual?: readonly string[];
  /** Vehicles or crew whose choices are made without a prompt. */
  readonly auto?: readonly string[];
}

export const GROUPS = ['quarries', 'pursuers', 'all'];
const SEATS = { code: 'invalid-input', subject: 'list of who plays' } as const;

function lists(ids: readonly string[], state: ChaseState, vehicle: Vehicle, crew: CrewMember | undefined): boolean {
  const side = presentSideOf(state, vehicle, crew) === 'quarry' ? 'quarries' : 'pursuers';
  const isAnId = (word: string): boolean => state.vehicles.some(({ id }) => id === word);
  return ids.some(
    (id) => id === crew?.id || (id === vehicle.id && !crew?.boarder) || ((id === 'all' || id === side) && !isAnId(id)),
  );
}

/** The players of a live chase, other than its host. */
export class Seating implements Players {
  constructor(
    private readonly dice: DiceRecorder,
    readonly manual: readonly string[],
    readonly auto: readonly string[],
  ) {
    Object.freeze(manual);
    Object.freeze(auto);
  }

  /** These seats with some lists replaced. Each id must be `known`. */
  with(control: Control, known: ReadonlySet<string>): Seating {
    const read = (path: 'manual' | 'auto'): string[] => {
      const list = control[path] ?? this[path];
      if (!Array.isArray(list)) throw badField(SEATS, path, `is ${quote(list)}, but must be a list of ids`);
      return list.map((given) => {
        const id = typeof given === 'string' ? given.normalize().trim() : given;
        if (known.has(id) || GROUPS.includes(id) || this[path].includes(id)) return id;
        throw badField(
          SEATS,
          path,
          `lists ${quote(id)}, which is no vehicle or person; ${nearestName(id, [...known, ...GROUPS])}`,
        );
      });
    };
    return new Seating(this.dice, read('manual'), read('auto'));
  }

  /** These seats without the ids that an undo has freed, which the next newcomer might get. */
  within(known: ReadonlySet<string>): Seating {
    const stays = (id: string): boolean => known.has(id) || GROUPS.includes(id);
    return new Seating(this.dice, this.manual.filter(stays), this.auto.filter(stays));
  }

  /** Whether the open question stops being a person's under `next`. */
  handsOver(pause: Pause, state: ChaseState, next: Seating): boolean {
    if (pause.type === 'choice') return next.isAuto(pause, state);
    return pause.type === 'roll' && this.isManual(pause.roll, state) && !next.isManual(pause.roll, state);
  }

  refereeStep(): undefined {}

  startRound(): boolean {
    return false;
  }

  roll(roll: Roll, state: ChaseState): readonly number[] | undefined {
    const faces = this.isManual(roll, state) ? undefined : this.dice.roll(requestOf(roll), state.round);
    return faces ?? (roll.needless ? [] : undefined);
  }

  /** The players of a step that has left a roll to the chase's own dice, which then roll all that goes on from it. */
  finishingOwnRoll(): Players {
    let isSameRoll = true;
    return {
      ...NOBODY,
      roll: (roll, state) => {
        isSameRoll &&= roll.continues === true;
        return isSameRoll ? this.dice.rollAnyway(requestOf(roll), state.round) : this.roll(roll, state);
      },
      pick: (decision, state) => this.pick(decision, state),
    };
  }

  pick(decision: Decision, state: ChaseState): Option | undefined {
    return this.isAuto(decision, state) ? builtInPick(decision) : undefined;
  }

  /** Dice that are nobody's, such as the weather's, are real once everyone's are. */
  private isManual(roll: Roll, state: ChaseState): boolean {
    if (!roll.vehicle || roll.forReferee)
      return state.vehicles.every((vehicle) => lists(this.manual, state, vehicle, vehicle.crew[0]));
    return lists(this.manual, state, roll.vehicle, rollerOf(roll));
  }

  private isAuto({ choice, person }: Decision, state: ChaseState): boolean {
    return lists(this.auto, state, choice.vehicle, person);
  }
}
