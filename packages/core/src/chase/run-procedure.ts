import { ChaseError } from '../errors';
import { procedureNamed } from '../input/procedure-input';
import type { ChaseEvent, Values } from '../model/events';
import type { Game, Stats } from '../model/game';
import type { Frozen } from '../model/json';
import type { ProcedureInput, ProcedureInputs, Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { ChaseState } from '../model/state';
import { type HostOptions, startChase } from './start';

/** What a procedure found, what happened on the way, and the state that it left. */
export interface ProcedureRun<G extends Game = Game> {
  readonly result: Values;
  readonly log: readonly ChaseEvent[];
  readonly state: Frozen<ChaseState<G>>;
}

const STAND_INS: Scenario = {
  vehicles: [
    { id: 'quarry', side: 'quarry' },
    { id: 'pursuer', side: 'pursuer', gap: 'close' },
  ],
};

/**
 * Runs a procedure outside any chase, on the vehicles of `scenario` or else on two family cars, `quarry` and `pursuer`.
 * Unless the input names them, `vehicle` is the first of these and `target` the first other one.
 */
export function runProcedure<G extends Game, P extends ProcedureInputs, Name extends keyof P & string>(
  ruleset: Ruleset<G, P>,
  name: Name,
  input?: ProcedureInput<NoInfer<P>[Name]>,
  options?: HostOptions & { readonly scenario?: Scenario<NoInfer<G>> | undefined },
): ProcedureRun<G>;
export function runProcedure(
  ruleset: Ruleset,
  name: string,
  input: Stats = {},
  { scenario = STAND_INS, dice, messages }: HostOptions & { readonly scenario?: Scenario | undefined } = {},
): ProcedureRun {
  const chase = startChase(ruleset, scenario, { dice, messages });
  const { vehicles } = chase.state;
  const { uses = [] } = procedureNamed(ruleset, name);
  const idIn = (field: unknown): string => String(field).normalize().trim();
  const carrierOf = (person: unknown): string | undefined =>
    vehicles.find(({ crew }) => crew.some(({ id }) => id === idIn(person)))?.id;
  const otherThan = (taken: unknown): string | undefined => vehicles.find(({ id }) => id !== idIn(taken))?.id;
  const aimedAt = input.target ?? carrierOf(input.occupant);
  const vehicle = input.vehicle ?? carrierOf(input.crew) ?? otherThan(aimedAt);
  const target = aimedAt ?? otherThan(vehicle);
  chase.control({ auto: ['all'] });
  const whole: Stats = {
    ...(uses.includes('vehicle') && { vehicle }),
    ...(uses.includes('target') && { target }),
    ...input,
  };
  const log = chase.apply(name, whole);
  if (chase.result) return { result: chase.result, log, state: chase.state };
  throw new ChaseError(
    'dice-required',
    `The procedure needs dice that its source did not give. ${chase.prompt?.text}.`,
  );
}
