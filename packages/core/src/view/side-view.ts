import type { ChaseEvent, Term, Value, Values } from '../model/events';
import { asJson, mapValues } from '../model/json';
import type { Prompt } from '../model/prompt';
import type { ChaseState } from '../model/state';
import type { Side } from '../model/words';
import { eventText } from '../text/describe';
import { isMessage, type Wording } from '../text/wording';
import type { ChaseView, CrewView, VehicleView } from './view';

/** What only its own side is shown of a vehicle or a person. */
type Private = 'condition' | 'meta' | 'badges' | 'modifiers';
type Seen<View> = Omit<View, Private | 'crew'> & Partial<Pick<View, Private & keyof View>>;

/** An event as a side sees it. Only its own checks and rolls have their numbers. */
export interface SeenEvent extends Pick<ChaseEvent, 'n' | 'round' | 'type' | 'vehicle' | 'crew'> {
  readonly text: string;
  readonly success?: boolean;
  readonly terms?: readonly Term[];
  readonly total?: number;
  readonly faces?: readonly number[];
}

/** All that may be sent to one side's players, as plain JSON. */
export interface SideView {
  readonly view: Omit<ChaseView, 'vehicles'> & {
    readonly vehicles: readonly (Seen<VehicleView> & { readonly crew: readonly Seen<CrewView>[] })[];
  };
  readonly log: readonly SeenEvent[];
  /** While the other side or the referee is being asked, it says only that. */
  readonly prompt: Prompt | { readonly type: 'waiting'; readonly vehicle?: string; readonly text: string } | null;
}

/** The values of a message that are names or the referee's narration. All others may be somebody's stats. */
const PUBLIC_VALUES = ['vehicle', 'crew', 'target', 'person', 'name', 'text'];
const PUBLIC_CHANGES = ['gap', 'status', 'driver', 'follows', 'side', 'name'];

function masked(value: Value | undefined, name = ''): Value | undefined {
  if (value === undefined) return undefined;
  // The number of dice is a stat too.
  if (Array.isArray(value) && value.every(isMessage)) return value.map((item) => masked(item) ?? null);
  if (isMessage(value)) return { key: value.key, values: maskedValues(value.values ?? {}) };
  return typeof value === 'string' && PUBLIC_VALUES.includes(name) ? value : '?';
}

const maskedValues = (values: Values): Values => mapValues(values, masked);

/** A sum without the terms that are not its side's to know. Its total would give those away. */
function openPart({ terms, total }: { terms: readonly Term[]; total: number }): { terms: Term[]; total?: number } {
  const open = terms.filter(({ hidden }) => !hidden);
  return open.length === terms.length
    ? { terms: open, total }
    : { terms: open.filter(({ key }) => key !== 'floor' && key !== 'cap') };
}

/** One side's eyes. Whatever it does not know to be harmless, it hides, so a ruleset need do nothing to be safe. */
export function sideView(
  wording: Wording,
  side: Side,
  state: ChaseState,
  whole: { view: ChaseView; log: readonly ChaseEvent[]; prompt: Prompt | null },
): SideView {
  const friends = new Set(
    state.vehicles.flatMap(({ id, side: its, crew }) => [
      ...(its === side ? [id] : []),
      ...crew.filter(({ boarder }) => (its === side) === !boarder).map((person) => person.id),
    ]),
  );
  const isOurs = ({ vehicle, crew = vehicle }: { vehicle?: string | undefined; crew?: string | undefined }): boolean =>
    friends.has(crew ?? '');

  const see = (event: ChaseEvent): Omit<SeenEvent, 'n' | 'round' | 'type'> | undefined => {
    const inFull = (): { text: string } => ({ text: eventText(wording, event) });
    const { text: _, ...unworded } = event;
    const inOutline = (): { text: string } => ({
      text: eventText(wording, { ...unworded, values: maskedValues(event.values) }),
    });
    switch (event.type) {
      case 'check': {
        const { success, faces, key, values } = event;
        const sum = isOurs(event) ? openPart(event) : undefined;
        if (sum?.total !== undefined) return { ...inFull(), success, faces, ...sum };
        const parts = {
          who: wording.who(values),
          roll: { key: `roll.${key}` },
          result: { key: success ? 'result.success' : 'result.failure' },
        };
        if (!sum) return { text: wording.say('check-seen', parts), success };
        return { text: wording.say('check', { ...parts, faces, sum: wording.sum(sum.terms) }), success, faces, ...sum };
      }
      case 'roll':
        return isOurs(event) ? { ...inFull(), faces: event.faces } : undefined;
      case 'change':
        return isOurs(event) || PUBLIC_CHANGES.includes(event.stat) ? inFull() : undefined;
      case 'choice':
      case 'note':
        return isOurs(event) && (event.target === undefined || friends.has(event.target)) ? inFull() : inOutline();
      case 'result':
        return undefined;
      case 'referee':
        return event.key === 'referee.skipped' ||
          event.key.endsWith('.secret') ||
          (event.key.includes('modifier') && !isOurs(event))
          ? undefined
          : inFull();
      default:
        return inFull();
    }
  };

  const promptSeen = (prompt: Prompt | null): SideView['prompt'] => {
    if (!prompt || prompt.type === 'round') return prompt;
    const asked = state.vehicles.find(({ id }) => id === prompt.vehicle);
    if (!isOurs(prompt)) {
      const inSecret = prompt.procedure !== undefined && whole.log.at(-1)?.secret;
      if (!asked || inSecret) return { type: 'waiting', text: wording.say('waiting-for-referee') };
      return { type: 'waiting', vehicle: asked.id, text: wording.say('waiting', { vehicle: asked.name }) };
    }
    if (prompt.type === 'choice') {
      // A side knows the rest of its sum, so an exact chance would tell it the secret part.
      if (!asked?.modifiers.some(({ secret }) => secret)) return prompt;
      return { ...prompt, options: prompt.options.map(({ chance: _, ...option }) => option) };
    }
    if (!prompt.terms?.some(({ hidden }) => hidden)) return prompt;
    const { terms, total = 0, ...request } = prompt;
    const text = wording.say('ask', { dice: `${prompt.count}d${prompt.sides}`, roll: { key: `roll.${prompt.key}` } });
    return { ...request, ...openPart({ terms, total }), text };
  };

  const vehicles = whole.view.vehicles.map(({ condition, meta, badges, modifiers, crew, ...seen }) => ({
    ...seen,
    ...(friends.has(seen.id) && { condition, meta, badges, modifiers: modifiers.filter(({ secret }) => !secret) }),
    crew: crew.map(({ condition, meta, ...person }) =>
      friends.has(person.id) ? { ...person, condition, meta } : person,
    ),
  }));
  const log = whole.log.flatMap((event) => {
    const seen = event.quiet || event.secret ? undefined : see(event);
    const { n, round, type, vehicle, crew } = event;
    return seen ? { n, round, type, ...(vehicle && { vehicle }), ...(crew && { crew }), ...seen } : [];
  });
  const { goal, ...view } = whole.view;
  return asJson({
    view: { ...view, ...(goal && !goal.secret && { goal }), vehicles },
    log,
    prompt: promptSeen(whole.prompt),
  });
}
