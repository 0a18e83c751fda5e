import { recap, type Side, seededDice } from '@chasekit/core';
import { drawSeed } from '@chasekit/core/forms';
import { chaseFrom, type Flags, openSource } from '../loading/source';
import { printJson } from '../terminal/output';
import { printEvents, printHeading, printProgress } from '../terminal/story';

export async function run(file: string | undefined, flags: Flags & { readonly side?: Side }): Promise<void> {
  const { json, side } = flags;
  const chase = chaseFrom(await openSource(file, flags));
  // A save may be waiting for real dice, and here nobody rolls them.
  const hands = seededDice(flags.seed ?? drawSeed());
  if (!json) printHeading(chase, side);
  if (!json && !chase.prompt)
    printEvents(
      chase.log.filter(({ type }) => type === 'outcome'),
      (event) => chase.text(event),
    );
  let since = side && chase.viewFor(side).latest;
  for (let { prompt } = chase; prompt; { prompt } = chase) {
    const events = chase.answer(prompt.type === 'roll' ? { faces: hands.roll(prompt) ?? [] } : chase.suggest());
    if (json) continue;
    const seen = side && chase.viewFor(side, { since });
    since = seen?.latest;
    printProgress(chase, events, seen);
  }
  if (json && side) printJson(chase.viewFor(side));
  else if (json)
    printJson({
      state: chase.state,
      log: chase.log.map((event) => ({ ...event, text: chase.text(event) })),
      recap: recap(chase),
    });
}
