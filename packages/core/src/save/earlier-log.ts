import { sideTextOf } from '../history/log';
import type { Audience, ChaseEvent, CheckEvent, FixedText, Term } from '../model/events';
import { isRecord } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { SIDES, type Side } from '../model/words';
import { isInPlainSight } from '../round/audience';
import { sideOf } from '../rules/crew';
import { Wording } from '../text/wording';

// The events of formats 1 and 2 do not say who was told of them. That is settled here, as it would be for a ruleset
// that marks nothing as public.

const NAMES = ['vehicle', 'crew', 'target', 'person'];
/** The engine's own notes that have values, and that everyone was told. */
const ANNOUNCEMENT = /^(improvised$|hazard\.(ahead|no-rule)$|goal\.|referee\.(?!skipped|deferred|.*modifier))/;
const SECRET_KEY = /^(referee\..*)\.secret$/;

const hasFigures = (values: unknown): boolean =>
  isRecord(values) &&
  Object.entries(values).some(([name, value]) => !NAMES.includes(name) || typeof value !== 'string');

function isPublic(event: ChaseEvent): boolean {
  const { type, key, values } = event;
  if (type === 'change') return isInPlainSight(event.stat);
  if (type === 'choice') return !hasFigures(isRecord(values.option) && values.option.values);
  if (type === 'note' || type === 'referee') return ANNOUNCEMENT.test(key) || !hasFigures(values);
  return type === 'round' || type === 'outcome' || type === 'setting';
}

const markedIfSecret = (term: Term): Term => (term.hidden && term.key === 'referee' ? { ...term, secret: true } : term);

function withSecretsMarked(event: ChaseEvent): ChaseEvent {
  if (event.type === 'check') return { ...event, terms: event.terms.map(markedIfSecret) };
  const [, key] = SECRET_KEY.exec(event.key) ?? [];
  return key ? { ...event, key, secret: true } : event;
}

/** What each side was told of a check whose own rules are gone, where that was not all of its `text`. */
function outlinesOf(wording: Wording, check: CheckEvent, text: string): Pick<FixedText, 'sideText'> {
  const { sideText } = sideTextOf(wording, check, text);
  const isWholeForOwnSide = check.side !== undefined && !check.terms.some(({ hidden }) => hidden);
  const needed = Object.entries(sideText ?? {}).filter(([side]) => side !== check.side || !isWholeForOwnSide);
  return { sideText: Object.fromEntries(needed) };
}

/** A log whose events say who was told of them. `states` are all that the save has, the latest last. */
export function withAudiences(
  ruleset: Ruleset,
  log: readonly ChaseEvent[],
  states: readonly ChaseState[],
): ChaseEvent[] {
  const vehicles = states.flatMap((state) => state.vehicles);
  const sides = new Map<string | undefined, Side>(vehicles.map(({ id, side }) => [id, side]));
  const boarders = new Set(
    vehicles.flatMap(({ id, crew }) => crew.flatMap((person) => (person.boarder ? `${person.id} ${id}` : []))),
  );
  const audienceOf = (event: ChaseEvent): Audience => {
    const { vehicle, crew, target } = event;
    const aboard = sides.get(vehicle);
    const side = aboard && sideOf({ side: aboard }, { boarder: boarders.has(`${crew} ${vehicle}`) });
    const isOwn = side && (target === undefined || sides.get(target) === side);
    return { ...(isOwn && { side }), ...(isPublic(event) && { public: true }) };
  };

  const wording = new Wording(ruleset);
  // From the end backwards, taking back each change of side on the way.
  const told = log.toReversed().map((old): ChaseEvent => {
    const { text, ...event } = { ...withSecretsMarked(old), ...audienceOf(old) };
    const formerSide = old.type === 'change' && old.stat === 'side' && SIDES.find((side) => side === old.from);
    if (formerSide) sides.set(old.vehicle, formerSide);
    if (text === undefined) return event;
    return { ...event, text, ...(event.type === 'check' && outlinesOf(wording, event, text)) };
  });
  return told.reverse();
}
