import { type ActionOption, best } from '@chasekit/core';
import type { Game, Move } from '../play';
import { canDodge } from '../rules/attacks';
import type { Contact } from '../rules/formulas';
import { shotPool } from '../rules/pools';
import type { WeaponStats } from '../schema';
import { type Attack, contactOn, type Gamble, shotOn, slipChance, stuntWorth, worthOf } from './gambles';
import { edgeDiceIn } from './outlook';
import { type Duel, type Prospects, prospectsOf } from './prospects';

/** An attack that is less likely than this to tell is not worth making. */
const FAINTEST_ATTACK = 0.002;

/** The side's chance after an attack in one of its duels, if the target stands tall and if it dodges. */
function attackWorth({ cover, duels }: Prospects, duel: Duel, attack: Attack): Record<keyof Attack, number> {
  if (attack.stood.win < FAINTEST_ATTACK) return { stood: 0, dodged: 0 };
  const winsTheOthers = duels.reduce((all, other) => (other === duel ? all : all * other.chance), 1);
  const worth = (gamble: Gamble): number =>
    winsTheOthers * (worthOf(gamble, duel.chance) + gamble.lose * cover * duel.chance);
  return { stood: worth(attack.stood), dodged: worth(canDodge(duel.target) ? attack.dodged : attack.stood) };
}

function contactWorth(prospects: Prospects, { table, target }: Move, contact: Contact): number {
  const duel = prospects.duels.find((one) => one.target === target);
  if (!duel) return 0;
  const { stood, dodged } = attackWorth(prospects, duel, contactOn(table.rules, contact, prospects.own, duel.foe));
  return Math.min(stood, dodged);
}

function shotWorth(prospects: Prospects, move: Move, weapon: WeaponStats | null | undefined): number {
  const { table, vehicle, crew, target, person } = move;
  const duel = prospects.duels.find((one) => one.target === target);
  // A passenger's wounds stop the vehicle no sooner than the driver's would.
  if (!duel || !weapon || (person && person !== target.crew[0])) return 0;
  const dice = shotPool(table.rules, vehicle, crew, weapon).tally.total;
  const shot = shotOn(table.rules, person ? 'driver' : 'vehicle', prospects.own, duel.foe, dice, weapon.damage);
  const { stood, dodged } = attackWorth(prospects, duel, shot);
  // A dodge costs the target an action, so it does not always come.
  return (stood + dodged) / 2;
}

/** The side's chance of winning after an action. */
export function actionWorth(prospects: Prospects, { id, move }: ActionOption<Game>): number {
  const { own, plain, edged } = prospects;
  const { state, vehicle, crew } = move;
  switch (id) {
    case 'wait':
      return plain;
    case 'upright':
      return 1;
    case 'stunt':
      return state.options.stuntBonus > 0 ? stuntWorth(own, slipChance(own, state.scene.room), plain, edged) : 0;
    case 'assist':
      // It costs nothing, so it always beats waiting.
      return plain + Math.max(Number.EPSILON, (edged - plain) / edgeDiceIn(state));
    case 'ram':
    case 'cut-off':
      return contactWorth(prospects, move, id);
    case 'shoot':
    case 'shoot-occupant':
      return shotWorth(prospects, move, crew.weapon);
    case 'fire':
    case 'fire-occupant':
      return shotWorth(prospects, move, vehicle.stats.mountedWeapon);
    default:
      return 0;
  }
}

/** Takes the action that leaves its side the best chance of winning. */
export function pickAction(open: readonly ActionOption<Game>[]): ActionOption<Game> | undefined {
  const [first, second] = open;
  if (!first) return undefined;
  // A passenger with nothing to shoot at needs no sums.
  if (open.length === 2 && first.id === 'wait' && second?.id === 'assist') return second;
  const prospects = prospectsOf(first.move, first.move.vehicle);
  return best(open, (option) => actionWorth(prospects, option));
}
