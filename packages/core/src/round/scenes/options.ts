import { arrivalIds, idsIn } from '../../input/names';
import { gapSpan, resolveGap } from '../../input/portable';
import { isMeantFor } from '../../model/cues';
import { deepFreeze } from '../../model/json';
import type { Ruleset } from '../../model/ruleset';
import type { ActionOption, Actor, Move, Target } from '../../model/table';
import { sideOf } from '../../rules/crew';
import { elementOf, gapBetween } from '../../rules/ranking';
import { humanize } from '../../text/wording';
import { escortsOf, isActive } from '../roster';
import type { Round } from '../round';
import { plainCheck } from './plain-check';
import { playAttempt } from './results';
import { type Staged, sceneActionsIn } from './stock';

/** An option that stands for a scene action. */
export interface SceneOption extends ActionOption {
  readonly staged: Staged;
}

function isFor({ vehicle, crew }: Actor, staged: Staged): boolean {
  const { by } = staged;
  if (crew.boarder || by === 'boarder') return crew.boarder === true && by === 'boarder';
  if (!isMeantFor(staged, vehicle)) return false;
  const isDriver = crew === vehicle.crew[0];
  if (by === undefined) return !isDriver && crew.player;
  return by === 'anyone' || isDriver === (by === 'driver');
}

function isUsedUp({ state: { tries = [], round }, vehicle }: Actor, { id, uses, usesEach }: Staged): boolean {
  const made = tries.filter((one) => one.action === id && (usesEach === undefined || one.vehicle === vehicle.id));
  if (usesEach !== undefined && made.some((one) => one.round === round)) return true;
  return made.length >= (uses ?? usesEach ?? Number.POSITIVE_INFINITY);
}

function aimsOf({ state, vehicle, crew, opponents }: Move, { aim }: Staged): Target[] {
  if (aim === undefined) return [{}];
  if (aim !== 'boarder')
    return opponents.flatMap((opponent) => [opponent, ...escortsOf(state, opponent)]).map((target) => ({ target }));
  const isFoe = (person: Move['crew']): boolean =>
    person.status === 'active' && sideOf(vehicle, person) !== sideOf(vehicle, crew);
  return vehicle.crew.filter(isFoe).map((person) => ({ person }));
}

function whyNot(ruleset: Ruleset, { state, vehicle, target }: Move, { aim }: Staged): string | undefined {
  if (aim !== 'alongside' && aim !== 'close') return undefined;
  if (elementOf(vehicle) !== elementOf(target)) return 'scene.other-element';
  const { level } = gapSpan(ruleset, state);
  const gap = gapBetween(vehicle, target);
  if (gap < level) return 'scene.ahead';
  return gap > (aim === 'close' ? resolveGap(ruleset, state, 'close') : level) ? `scene.not-${aim}` : undefined;
}

function optionFor(round: Round, staged: Staged, turn: Move, { target, person }: Target): SceneOption {
  const { ruleset, state } = round;
  const { id, help, difficulty, uses, usesEach } = staged;
  const move = { ...turn, target: target ?? turn.vehicle, person };
  const play = (): void => {
    const made = { action: id, vehicle: move.vehicle.id, round: state.round };
    if (uses ?? usesEach) state.tries = deepFreeze([...(state.tries ?? []), made]);
    playAttempt(round, move, staged);
  };
  const isStock = staged.offered !== undefined || staged.aim !== undefined;
  return {
    id,
    name: staged.name ?? (isStock ? undefined : humanize(id)),
    target,
    person,
    blocked: whyNot(ruleset, move, staged),
    chance: difficulty && (() => plainCheck(ruleset, move, difficulty).chance()),
    action: { house: true, ...(help && { help }), play },
    move,
    staged,
  };
}

/** Each vehicle and person joins only once. */
const hasBroughtItsArrivals = ({ state }: Actor, { success }: Staged): boolean =>
  success?.edits !== undefined &&
  arrivalIds(success.edits).some(
    (id) => idsIn(state.vehicles).has(id) || state.departed?.some((departure) => departure.id === id),
  );

function isOffered({ ruleset, state }: Round, move: Move, staged: Staged): boolean {
  if (!isFor(move, staged) || isUsedUp(move, staged) || hasBroughtItsArrivals(move, staged)) return false;
  // With no pursuer left, all that remains is the struggle with a boarder.
  if (staged.by !== 'boarder' && staged.aim !== 'boarder' && !isActive(state, move.vehicle)) return false;
  return staged.offered?.(move, ruleset) ?? true;
}

/** The scene actions that someone is offered in their turn, once for each target. */
export const sceneOptions = (round: Round, move: Move): SceneOption[] =>
  sceneActionsIn(round.state)
    .filter((staged) => isOffered(round, move, staged))
    .flatMap((staged) => aimsOf(move, staged).map((aim) => optionFor(round, staged, move, aim)));
