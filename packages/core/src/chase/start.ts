import { drawSeed, seededDice } from '../dice/seeded';
import type { DiceSource } from '../dice/source';
import { refuseSlips } from '../hints';
import { DiceRecorder } from '../history/dice-recorder';
import { withNewId } from '../history/prompt-ids';
import { Timeline } from '../history/timeline';
import { knownIds } from '../input/names';
import { assertRuleset } from '../input/ruleset';
import type { Messages } from '../model/events';
import type { Game } from '../model/game';
import type { ProcedureInputs, Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import { assumedInScenario } from '../referee/assumptions';
import { openingOf } from '../referee/scenario';
import { readSave } from '../save/read';
import { Wording } from '../text/wording';
import type { Chase } from './chase';
import { LiveChase } from './live-chase';
import { type Control, Seating } from './seating';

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

/** How to open a save. */
export interface LoadOptions extends HostOptions {
  /** Rulesets that the chase has been switched from. Undo stops at a switch from one that is not given. */
  readonly rulesets?: readonly Ruleset[] | undefined;
}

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
  const timeline = Timeline.from(new Wording(ruleset, options.messages), state);
  timeline.notes = assumedInScenario(ruleset, scenario, state);
  const control = { manual: options.manual ?? scenario.manual ?? [], auto: options.auto ?? scenario.auto ?? [] };
  const { manual, auto } = new Seating(recorder, [], []).with(control, knownIds(state));
  return new LiveChase(timeline, recorder, { manual, auto });
}

/** Opens what `chase.save()` returned, or its JSON text, at the same prompt. */
export function loadChase<G extends Game, P extends ProcedureInputs>(
  ruleset: Ruleset<G, P>,
  save: unknown,
  options?: LoadOptions,
): Chase<G, P>;
export function loadChase(ruleset: Ruleset, input: unknown, options: LoadOptions = {}): Chase {
  return loadLiveChase(ruleset, input, options);
}

function loadLiveChase(ruleset: Ruleset, input: unknown, options: LoadOptions): LiveChase {
  refuseSlips(options, 'dice', 'messages', 'rulesets');
  const { dice, messages, rulesets = [] } = options;
  const parts = readSave(ruleset, input);
  for (const other of rulesets) assertRuleset(other, 'One of the rulesets given');
  const others = rulesets.map((other) => new Wording(other));
  const timeline = Timeline.resume(new Wording(ruleset, messages), parts.history, others);
  const recorder = DiceRecorder.restore(parts.dice, dice);
  if (timeline.present.question === parts.history.present.question) return new LiveChase(timeline, recorder, parts);
  // Its round has begun again, so neither the old prompt's id nor what was undone there fits any more.
  const prompt = withNewId(parts.prompt, timeline.open.pause);
  return new LiveChase(timeline, recorder, { ...parts, prompt, undone: [] });
}

/** The engine's own chase behind a host's. One that another copy of core made is read from its save. */
export function liveChaseOf(chase: Chase): LiveChase {
  if (chase instanceof LiveChase) return chase;
  const save = chase.save();
  return loadLiveChase(chase.ruleset, save, { dice: save.dice.type === 'host' ? chase.dice : undefined });
}
