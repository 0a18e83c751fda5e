import type { SeededDice } from '../dice/seeded';
import { ChaseError, callHost, callRuleset } from '../errors';
import { nearestName, quote } from '../hints';
import type { Game } from '../model/game';
import type { Frozen } from '../model/json';
import type { Option, Roll } from '../model/requests';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { builtInPick, optionId, optionWithId } from '../round/options';
import type { Decision, Players } from '../round/questions';

/** A choice as a developer's own driver sees it. It lists only the open options, and never `improvise`. */
export interface DriverChoice {
  readonly key: string;
  readonly vehicle: string;
  readonly crew: string;
  readonly options: readonly { readonly id: string; readonly chance?: number | undefined }[];
}

/** Returns an option's id, or nothing to leave the choice to the built-in driver. */
export type Driver<G extends Game = Game> = {
  // A method, so that a driver for one ruleset's state is accepted by code that knows no ruleset.
  drive(state: Frozen<ChaseState<G>>, choice: DriverChoice): string | undefined;
}['drive'];

/** Answers every question on the spot. */
export class SimulatedPlayers implements Players {
  constructor(
    private readonly ruleset: Ruleset,
    private readonly dice: SeededDice,
    private readonly driver: Driver | undefined,
  ) {}

  refereeStep(): undefined {}

  startRound(): boolean {
    return true;
  }

  roll(roll: Roll): readonly number[] {
    return this.dice.roll(roll);
  }

  pick(decision: Decision, state: ChaseState): Option {
    const { driver, ruleset } = this;
    const { choice, person, open } = decision;
    if (!driver || open.length < 2 || decision.isUnattended) return builtInPick(decision);
    const options = open.map((option) => ({
      id: optionId(option),
      get chance() {
        return callRuleset(ruleset, () => option.chance?.());
      },
    }));
    const id = callHost('driver', () =>
      driver(state, { key: choice.key, vehicle: choice.vehicle.id, crew: person.id, options }),
    );
    const pick = id === undefined ? builtInPick(decision) : optionWithId(open, id);
    if (pick) return pick;
    const hint = nearestName(id, open.map(optionId));
    throw new ChaseError('invalid-answer', `The driver picked ${quote(id)}, which is not an open option; ${hint}.`);
  }
}
