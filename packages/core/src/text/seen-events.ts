import type { ChaseEvent, CheckEvent, Term } from '../model/events';
import type { Tally } from '../model/requests';
import type { Side } from '../model/words';
import { sumTerms } from '../rules/tally';
import { facesOf, resultOf, unmarkedText } from './describe';
import type { Wording } from './wording';

// What a side reads of an event follows from the event alone, so nothing that happens later can change it.

/** The numbers that come with an event. A side gets those of its own checks, and of the rolls that it sees. */
export interface SeenFigures {
  readonly success?: boolean;
  readonly terms?: readonly Term[];
  readonly total?: number;
  readonly faces?: readonly number[];
}

export function isToldTo(side: Side, event: ChaseEvent): boolean {
  if (event.quiet || event.secret) return false;
  return event.side === side || Boolean(event.public) || event.type === 'check';
}

/** A sum as its own side knows it: as if there were no secret, and with no total if it holds the other side's stats. */
export function knownPart({ terms, total }: Tally): { terms: readonly Term[]; total?: number } {
  const apparent = terms.filter(({ secret }) => !secret);
  if (!apparent.some(({ hidden }) => hidden))
    return { terms: apparent, total: total - sumTerms(terms.filter(({ secret }) => secret)) };
  return { terms: apparent.filter(({ hidden, key }) => !hidden && key !== 'floor' && key !== 'cap') };
}

export function figuresFor(side: Side, event: ChaseEvent): SeenFigures {
  if (event.type === 'roll') return { faces: event.faces };
  if (event.type !== 'check') return {};
  const { success, faces } = event;
  return event.side === side ? { success, faces, ...knownPart(event) } : { success };
}

function checkText(wording: Wording, side: Side, event: CheckEvent): string {
  const { key, values, success, value } = event;
  const parts = { who: wording.who(values), roll: { key: `roll.${key}` } };
  if (event.side !== side)
    return wording.say('check-seen', { ...parts, result: { key: success ? 'result.success' : 'result.failure' } });

  const { terms, total } = knownPart(event);
  if (total === undefined) {
    const known = { ...parts, sum: wording.sum(terms), faces: facesOf(event), result: resultOf(event) };
    return wording.say(terms.length > 0 ? 'check' : 'check-dice', known);
  }
  const secretly = event.total - total;
  return unmarkedText(wording, { ...event, terms, total, ...(value !== undefined && { value: value - secretly }) });
}

/** What a side reads of an event that it is told of. */
export function textFor(usual: Wording, side: Side, event: ChaseEvent): string {
  const fixed = event.sideText?.[side] ?? event.text;
  if (fixed !== undefined) return fixed;
  const wording = usual.about(event.values);
  if (event.type === 'check') return checkText(wording, side, event);
  const instead = event.side === side ? event.own : event.public;
  if (typeof instead !== 'object') return unmarkedText(wording, event);
  const { key, values = {} } = instead;
  return wording.say(key, { who: wording.who(values), ...values });
}
