import { type ChaseEvent, type Edit, type Ruleset, type Side, startChase, type Term } from '@chasekit/core';
import { insist } from '../assert';
import { type Playthrough, take } from '../playthrough';
import { hiddenFiguresOf } from './hidden-figures';
import type { PlayLaw } from './law';
import { type Change, type Moment, momentsOf } from './moments';
import { outcomeOf } from './visible-outcomes';

// Non-interference: a chase is played twice, with the same choices and dice, but with one thing changed that a side may
// not know. For as long as all that the side can see comes out the same, it must be sent the same.

const FIGURES_A_CHASE = 4;

function changesFor(ruleset: Ruleset, { scenario, seed }: Playthrough, side: Side): Change[] {
  const { state } = startChase(ruleset, scenario, { seed });
  const figures = hiddenFiguresOf(ruleset, state, side === 'quarry' ? 'pursuer' : 'quarry', 1 + (seed % 3));
  const start = (seed >> 1) % Math.max(1, figures.length);
  const picked = [...figures.slice(start), ...figures.slice(0, start)].slice(0, FIGURES_A_CHASE);
  const atStart = (name: string, edits: readonly Edit[]): Change => ({
    name,
    make(chase, place) {
      for (const edit of place === 0 ? edits : []) take(chase, { edit });
    },
  });
  const modifier = { type: 'modifier', label: 'A secret', value: 1, until: 'removed', secret: true } as const;
  const modifiers = state.vehicles.map(({ id }) => ({ ...modifier, vehicle: id }));
  const own = state.vehicles.find((vehicle) => vehicle.side === side)?.id ?? '';
  return [
    ...picked.map(({ name, edits }) => atStart(`the other side’s ${name}`, edits)),
    { ...atStart('a secret modifier', modifiers), altersDice: true },
    {
      name: 'a secret word and check',
      make(chase, place) {
        if (place % 4 !== seed % 4 || chase.prompt?.procedure) return;
        chase.edit({ type: 'say', text: 'A secret', secret: true });
        if (ruleset.procedures?.check) take(chase, { procedure: 'check', input: { vehicle: own }, secret: true });
      },
    },
  ];
}

/** Where two texts first differ, with what stands around that. */
function difference(one: string, other: string): string {
  let place = 0;
  while (place < one.length && one[place] === other[place]) place++;
  const around = (text: string): string => `…${text.slice(Math.max(0, place - 100), place + 60)}…`;
  return `\n  ${around(one)}\n  ${around(other)}\n`;
}

const REMEDY =
  'Mark a term, roll or note that holds the other side’s figure as hidden, or a stat that anyone can see as visible.';

/** The terms that a side is shown of the first of some events, if that is a check of its own. */
function termsShown([event]: readonly ChaseEvent[], side: Side): string | undefined {
  if (event?.type !== 'check' || event.side !== side) return undefined;
  const isShown = ({ hidden, key }: Term): boolean => !hidden && key !== 'floor' && key !== 'cap';
  return JSON.stringify(event.terms.filter(isShown));
}

/** Insists that a side learns nothing at one moment. Returns whether the two chases have come out the same so far. */
function compare(usual: Moment, changed: Moment, side: Side, change: Change): boolean {
  const insistSame = (one: string, other: string): void =>
    insist(one === other, `The ${side}’s view changes with ${change.name}:${difference(one, other)}${REMEDY}`);
  const outcomesIn = ({ events }: Moment): ChaseEvent[] => events.filter((event) => outcomeOf(event, side));
  const [before, after] = [outcomesIn(usual), outcomesIn(changed)];
  const textAt = (events: readonly ChaseEvent[], place: number): string =>
    JSON.stringify(events[place] && outcomeOf(events[place], side));
  const parting = (before.length > after.length ? before : after).findIndex(
    (_, place) => textAt(before, place) !== textAt(after, place),
  );
  if (parting === -1) {
    if (usual.situation !== changed.situation) return false;
    if (change.altersDice && usual.diceRolled !== changed.diceRolled) return false;
    insistSame(usual.sent, changed.sent);
    return true;
  }
  // Even a check that comes out otherwise has the same sum, as far as the side is shown it.
  const [one, other] = [termsShown(before.slice(parting), side), termsShown(after.slice(parting), side)];
  const isSameCheck = before[parting]?.key === after[parting]?.key && before[parting]?.crew === after[parting]?.crew;
  if (one && other && isSameCheck) insistSame(one, other);
  return false;
}

export const secretsKeep: PlayLaw = (ruleset, playthrough) => {
  const side = playthrough.seed % 2 === 0 ? 'quarry' : 'pursuer';
  const earlier = [...momentsOf(ruleset, playthrough, side)];
  for (const change of changesFor(ruleset, playthrough, side)) {
    let place = 0;
    for (const moment of momentsOf(ruleset, playthrough, side, { change, earlier })) {
      const usual = earlier[place++];
      if (!usual || !compare(usual, moment, side, change)) break;
    }
  }
};
