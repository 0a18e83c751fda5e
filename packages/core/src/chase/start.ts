import { drawSeed, seededDice } from '../dice/seeded';
import type { DiceSource } from '../dice/source';
import { refuseSlips } from '../hints';
import { DiceRecorder } from '../history/dice-recorder';
import { replayIfPossible } from '../history/run';
import type { Messages } from '../model/events';
import type { Game } from '../model/game';
import type { ProcedureInputs, Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { ChaseState } from '../model/state';
import { openingOf } from '../referee/scenario';
import type { ChaseParts } from '../save/format';
import { readSave } from '../save/read';
import type { Chase } from './chase';
import { LiveChase } from './live-chase';
import type { Control } from './seating';

/** What a host supplies that no save holds. */
export interface HostOptions {
  /** Where dice come from. A source of the host's own must be passed again on every load. */
  readonly dice?: DiceSource | undefined;
  /** Wording to use in place of the ruleset's and the engine's, such as a translation. */
  readonly messages?: Messages | undefined;
}

/** How to start a chase. */
export interface StartOptions extends HostOptions, Control {
  /** For the default dice, in place of the scenario's. */
  readonly seed?: number | string | undefined;
}

/** Its prompts get a series of their own, whatever the seed, so that one chase's button never answers another. */
export const freshParts = (state: ChaseState): ChaseParts => ({
  manual: [],
  auto: [],
  prompt: { series: `${drawSeed().toString(36)}-`, serial: 1 },
  round: { state, answers: [], eventsBefore: 0 },
  past: [],
  log: [],
  changes: [],
});

/** Starts a chase, paused before its first round. With no `dice`, it uses the scenario's seed or draws one. */
export function startChase<G extends Game, P extends ProcedureInputs>(
  ruleset: Ruleset<G, P>,
  scenario: Scenario<NoInfer<G>>,
  options?: StartOptions,
): Chase<G, P>;
export function startChase(ruleset: Ruleset, input: Scenario, options: StartOptions = {}): Chase {
  refuseSlips(options, 'dice', 'seed', 'messages', 'manual', 'auto');
  const { scenario, state } = openingOf(ruleset, input);
  const recorder = new DiceRecorder(options.dice ?? seededDice(options.seed ?? scenario.seed ?? drawSeed()));
  const chase = new LiveChase(ruleset, recorder, freshParts(state), options.messages);
  chase.control({ manual: options.manual ?? scenario.manual ?? [], auto: options.auto ?? scenario.auto ?? [] });
  return chase;
}

/** A small save holds no events, so undo can go back into its last round only if that still plays as it did. */
function withLastRound(ruleset: Ruleset, parts: ChaseParts): ChaseParts {
  const { lastRound, round } = parts;
  const replayed = lastRound && replayIfPossible(ruleset, lastRound.record);
  if (
    !lastRound ||
    !replayed ||
    replayed.pause ||
    lastRound.record.eventsBefore + replayed.events.length !== round.eventsBefore
  )
    return parts;
  return { ...parts, past: [lastRound.record], log: replayed.events, changes: lastRound.changes };
}

/** Opens what `chase.save()` returned, or its JSON text, at the same prompt. */
export function loadChase<G extends Game, P extends ProcedureInputs>(
  ruleset: Ruleset<G, P>,
  save: unknown,
  options?: HostOptions,
): Chase<G, P>;
export function loadChase(ruleset: Ruleset, input: unknown, options: HostOptions = {}): Chase {
  refuseSlips(options, 'dice', 'messages');
  const { dice, messages } = options;
  const save = readSave(ruleset, input);
  return new LiveChase(ruleset, DiceRecorder.restore(save.dice, dice), withLastRound(ruleset, save), messages);
}
