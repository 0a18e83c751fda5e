import { ChaseError, callRuleset } from '../errors';
import { quote, refuseSlips } from '../hints';
import type { Timeline } from '../history/timeline';
import { asJson } from '../model/json';
import type { Numberings } from '../model/numbering';
import type { Side } from '../model/words';
import { seenLog } from '../view/seen-log';
import { seenPrompt } from '../view/seen-prompt';
import { readViewer, type SideView, seenView } from '../view/side-view';
import type { Chase, ViewOptions } from './chase';

/** What a chase has that a view is made from. */
type Viewed = Pick<Chase, 'state' | 'view' | 'prompt'> & { readonly timeline: Timeline; readonly told: Numberings };

export function viewFor(chase: Viewed, given: Side | { readonly crew: string }, options: ViewOptions): SideView {
  refuseSlips(options, 'since');
  const { since = 0 } = options;
  if (!Number.isInteger(since) || since < 0)
    throw new ChaseError('invalid-input', `since is ${quote(since)}, but must be the number of an event, or 0.`);
  const { wording, log, open } = chase.timeline;
  const { pause, state: draft, cast } = open;
  // Someone who has left the chase can still watch it.
  const [side, seat] = readViewer([...chase.state.vehicles, ...cast.left], given);
  const id = chase.prompt?.id ?? '';
  return callRuleset(wording.ruleset, () =>
    asJson({
      view: seenView(wording, side, chase.view),
      ...seenLog(wording, side, log, chase.told[side], since),
      prompt: pause ? seenPrompt(wording, { side, ...(seat && { crew: seat.id }) }, { id, pause, draft }) : null,
      ...(seat && { seat }),
    }),
  );
}
