import { conditionOf } from '../../input/portable';
import type { Game } from '../../model/game';
import type { Choice, Option } from '../../model/requests';
import type { Ruleset } from '../../model/ruleset';
import type { ChaseState, CrewMember, Vehicle } from '../../model/state';
import type { Move, Table } from '../../model/table';
import { driverOf } from '../../rules/crew';
import { best } from '../../rules/ranking';
import { isOpen, optionsOf, WAIT } from '../options';
import { opponentsOf } from '../roster';
import type { Round } from '../round';
import { type SceneOption, sceneOptions } from './options';
import { worthOfAttempt, worthOfUsual, worthsOf } from './worth';

// Escorts, boarders, spared people and scene actions all change a turn in the same two ways: which options it has, and which
// the built-in driver picks. No ruleset need know. To its rules, a scene action is like an improvised one.

/** Whether any turn could differ from what the ruleset makes of it. Most chases have nothing of the kind. */
export const hasSceneParts = ({ actions, vehicles }: ChaseState): boolean =>
  actions !== undefined ||
  vehicles.some(({ escorts, crew }) => escorts !== undefined || crew.some(({ boarder, spare }) => boarder || spare));

export function moveOf(state: ChaseState, table: Table, vehicle: Vehicle, crew: CrewMember): Move {
  const opponents = opponentsOf(state, vehicle);
  return {
    vehicle,
    crew,
    state,
    table,
    opponents,
    about: undefined,
    target: vehicle,
    person: undefined,
    detail: undefined,
  };
}

/** For someone who would otherwise have to attack, or to take a scene action. */
const PASS: Option = { ...WAIT };

const isScene = (option: Option): option is SceneOption => 'staged' in option;
const hasId = (things: readonly { id: string }[], wanted: string): boolean => things.some(({ id }) => id === wanted);
const isWait = ({ id }: Option): boolean => id === WAIT.id;
const isDriving = ({ vehicle, crew }: Move): boolean => crew === vehicle.crew[0];

/** Whether one of the ruleset's own options is offered. */
function isOffered(move: Move, option: Option): boolean {
  // A boarder does nothing for the vehicle that they are in, and their own side does not aim at them.
  if (move.crew.boarder || option.person?.boarder) return false;
  // An escort makes no ground, so its driver can only attack.
  return move.vehicle.escorts === undefined || !isDriving(move) || option.target !== undefined || isWait(option);
}

const hasBeenHit = (ruleset: Ruleset, { stats, crew }: Vehicle): boolean =>
  conditionOf(ruleset, 'vehicle', stats) < 1 || crew.some((person) => conditionOf(ruleset, 'crew', person.stats) < 1);

/** A pursuer's crew goes for the ward, until they have been hit. Then they make the same attack on an armed escort. */
function returningFire(
  ruleset: Ruleset,
  move: Move,
  pick: Option | undefined,
  open: readonly Option[],
): Option | undefined {
  if (!pick?.target || isDriving(move) || !hasBeenHit(ruleset, move.vehicle)) return pick;
  const isArmed = ({ crew }: Vehicle): boolean => crew.some(({ weapon, status }) => weapon && status === 'active');
  const isLike = ({ id, detail, target, person }: Option): boolean =>
    id === pick.id && detail === pick.detail && target?.escorts !== undefined && isArmed(target) && !person?.spare;
  return open.find(isLike) ?? pick;
}

/** The pick of the ruleset's own driver, which knows nothing of escorts. `withheld` are the open options that are not offered. */
function usualPick(
  choice: Choice,
  move: Move,
  open: readonly Option[],
  withheld: readonly Option[],
): Option | undefined {
  const known = open.filter(
    (option) => !isScene(option) && !option.person?.spare && option.target?.escorts === undefined,
  );
  const ask = (among: readonly Option[]): Option | undefined =>
    (among.length > 1 ? choice.suggest?.(among) : undefined) ?? among[0];
  if (move.vehicle.escorts === undefined || !isDriving(move))
    return ask(known.length > 1 ? known.filter((one) => one !== PASS) : known);
  // An escort's driver attacks where they would if they were fleeing themselves, and otherwise keeps their place.
  const attacks = known.filter(({ target }) => target);
  const pick = attacks.length > 0 ? ask([...withheld, ...attacks]) : undefined;
  return pick && attacks.includes(pick) ? pick : known.find(isWait);
}

function pickIn(
  round: Round,
  choice: Choice,
  move: Move,
  open: readonly Option[],
  withheld: readonly Option[],
): Option | undefined {
  const { ruleset } = round;
  const usual = returningFire(ruleset, move, usualPick(choice, move, open, withheld), open);
  const weighed = open
    .filter(isScene)
    .map((option) => ({ option, worth: worthOfAttempt(ruleset, option.move, option.staged) }));
  const rival = best(weighed, ({ worth }) => worth);
  return rival && rival.worth > worthOfUsual(worthsOf(ruleset), usual, isDriving(move)) ? rival.option : usual;
}

/** Puts a turn by way of `ask`, and plays a scene action if one is taken. Otherwise it returns the rule's own option. */
export function turnInScene<O extends Option>(
  round: Round,
  table: Table,
  ask: Table['turn'],
  choice: Choice<Game, O>,
): O | undefined {
  const { vehicle } = choice;
  // The referee may change the driver before the options are listed.
  const moveNow = (): Move => moveOf(round.state, table, vehicle, choice.crew ?? driverOf(vehicle));
  let usual: readonly O[] = [];
  const taken = ask<Option>({
    ...choice,
    options() {
      const move = moveNow();
      // Someone who has two turns in a round has the scene's actions in the first.
      const possible = round.turns.hasHad(move.crew) ? [] : sceneOptions(round, move);
      usual = move.crew.boarder ? [] : optionsOf(choice);
      // Of two actions with one id, the rules' own stays, unless the scenario has asked for the other.
      const scene = possible.filter(({ id }) => hasId(round.state.actions ?? [], id) || !hasId(usual, id));
      const kept = usual.filter((option) => isOffered(move, option) && !hasId(scene, option.id));
      const mayPass = kept.some((option) => isWait(option) || (isOpen(option) && !option.target));
      const needsPass = !mayPass && (scene.length > 0 || vehicle.escorts !== undefined);
      return [...(needsPass ? [PASS] : []), ...kept, ...scene];
    },
    suggest(open) {
      const move = moveNow();
      const withheld = usual.filter((option) => isOpen(option) && !option.person && !isOffered(move, option));
      return pickIn(round, choice, move, open, withheld);
    },
  });
  if (taken && isScene(taken)) taken.action.play(taken.move, table);
  return usual.find((option) => option === taken);
}
