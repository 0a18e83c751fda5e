import type { History, Switch, UndoneStep } from '../history/history';
import type { Present } from '../history/present';
import type { RoundRecord } from '../history/record';
import type { Cast } from '../model/cast';
import { asJson, sameJson } from '../model/json';
import type { ChaseState } from '../model/state';
import { deltaOf } from './delta';
import {
  type ChaseParts,
  SAVE_FORMAT,
  type Save,
  type StoredCast,
  type StoredPresent,
  type StoredRound,
  type StoredSwitch,
  type StoredUndo,
} from './format';

const storeRound = ({ rules, state, ...record }: RoundRecord, later: RoundRecord): StoredRound => ({
  state: deltaOf(state, later.state),
  ...record,
  ...(!sameJson(rules, later.rules) && { ruleset: rules }),
});

const storeCast = ({ first, left }: Cast, state: ChaseState): StoredCast => ({
  first: deltaOf({ ...state, vehicles: first }, state),
  left: deltaOf({ ...state, vehicles: left }, state),
});

const storePresent = ({ question, lastEvent, state, cast }: Present, open: RoundRecord): StoredPresent => ({
  question,
  lastEvent,
  state: deltaOf(state, open.state),
  cast: storeCast(cast, state),
});

const storeSwitch = (made: Switch, open: RoundRecord): StoredSwitch => ({
  ruleset: made.rules,
  ...storePresent(made, open),
  rounding: made.rounding,
});

const storeUndo = ({ next, crossed, ...step }: UndoneStep, open: RoundRecord): StoredUndo => ({
  ...step,
  next: next && storeRound(next, open),
  crossed: next && crossed && { switch: storeSwitch(crossed.switch, open), cast: storeCast(crossed.cast, next.state) },
});

function wholeHistory({ history: { round, past, log }, undone }: ChaseParts): Pick<Save, 'history'> {
  const rounds = past.map((record, place) => storeRound(record, past[place + 1] ?? round));
  return {
    history: { log, rounds, ...(undone.length > 0 && { undone: undone.map((step) => storeUndo(step, round)) }) },
  };
}

/** Just enough for undo to go back as far as the host's last choice. */
function leastHistory({ round, past }: History): Pick<Save, 'lastRound'> {
  const last = past.at(-1);
  const hasChosen = round.answers.some(({ mark, type }) => mark && type !== 'round');
  return last && !last.switched && !hasChosen ? { lastRound: { record: storeRound(last, round) } } : {};
}

const lastFromEachRuleset = (switches: readonly Switch[]): Switch[] =>
  switches.filter((made) => made === switches.findLast(({ rules }) => rules.id === made.rules.id));

export function writeSave(parts: ChaseParts & Pick<Save, 'told'>, { history: isWhole }: { history: boolean }): Save {
  const { dice, manual, auto, prompt, told, history } = parts;
  const { round, present } = history;
  const { rules, state, answers, eventsBefore } = round;
  const switches = isWhole ? history.switches : lastFromEachRuleset(history.switches);
  return asJson({
    format: SAVE_FORMAT,
    ruleset: rules,
    dice,
    manual,
    auto,
    prompt: { ...prompt, ...storePresent(present, round) },
    told,
    round: { state, answers, eventsBefore },
    ...(isWhole ? wholeHistory(parts) : leastHistory(history)),
    ...(switches.length > 0 && { switches: switches.map((made) => storeSwitch(made, round)) }),
  });
}
