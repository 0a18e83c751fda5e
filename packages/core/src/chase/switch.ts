import { refuseSlips } from '../hints';
import { DiceRecorder } from '../history/dice-recorder';
import { switchTimeline } from '../history/switch';
import { assertRuleset } from '../input/ruleset';
import type { Game } from '../model/game';
import type { ProcedureInputs, Ruleset } from '../model/ruleset';
import { Wording } from '../text/wording';
import { withEvents } from '../view/seen-log';
import type { Chase } from './chase';
import { LiveChase } from './live-chase';
import { type HostOptions, liveChaseOf, loadChase } from './start';

/** The same chase under other rules, and what did not carry over. */
export interface Switched<G extends Game = Game, P extends ProcedureInputs = ProcedureInputs> {
  readonly chase: Chase<G, P>;
  readonly notes: readonly string[];
}

/**
 * Carries a chase over to other rules as things stand, and begins its open round again. It returns a new chase, whose
 * undo takes the switch back, and leaves the old one untouched.
 */
export function switchRuleset<G extends Game, P extends ProcedureInputs>(
  chase: Chase,
  ruleset: Ruleset<G, P>,
  options?: Pick<HostOptions, 'messages'>,
): Switched<G, P>;
export function switchRuleset(chase: Chase, to: Ruleset, options: Pick<HostOptions, 'messages'> = {}): Switched {
  refuseSlips(options, 'messages');
  const { messages } = options;
  assertRuleset(to);
  const { timeline: old, recorder, manual, auto, told: toldBefore } = liveChaseOf(chase);
  const savedDice = recorder.save();
  const dice = savedDice.type === 'host' ? chase.dice : undefined;
  if (to.id === old.ruleset.id) {
    const rulesets = old.wordings.map(({ ruleset }) => ruleset);
    const same = loadChase(to, chase.save(), { dice, messages, rulesets });
    return { chase: same, notes: same.notes };
  }
  const { timeline, notes } = switchTimeline(old, new Wording(to, messages));
  const sameDice = DiceRecorder.restore({ ...savedDice, undone: [] }, dice);
  const told = withEvents(toldBefore, timeline.log.slice(-1));
  return { chase: new LiveChase(timeline, sameDice, { manual, auto, told }), notes };
}
