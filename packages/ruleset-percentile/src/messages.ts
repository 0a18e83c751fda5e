import type { Messages } from '@chasekit/core';
import { LEG_MESSAGES } from './leg-messages';
import { breakingDamage } from './rules/formulas';
import type { Maneuver } from './rules/tables';

const MANEUVER_NAMES: Readonly<Record<Maneuver, string>> = {
  'speed-up': 'Speed up',
  'pedal-down': 'Pedal down',
  'sudden-turn': 'Sudden turn',
  bootlegger: 'Bootlegger',
  'rear-end': 'Rear end',
  sideswipe: 'Sideswipe',
  roadblock: 'Roadblock',
};

const maneuverMessages = Object.entries(MANEUVER_NAMES).flatMap(([key, name]) => [
  [`roll.${key}`, name],
  [`term.${key}`, 'maneuver'],
]);

const OUT_OF_CONTROL = '{vehicle} went out of control and';
const THROUGH_ARMOR = '{damage} damage against Armor {armor} deals {dealt}';

const damageThatWas =
  (verb: string): Messages[string] =>
  ({ value }) =>
    `${value === '0' ? 'no' : value} damage ${verb}`;

const gaining =
  (name: string, usual: string, onWhom = ''): Messages[string] =>
  ({ distance = usual }) =>
    `${name}, to gain ${distance}${onWhom}`;

// The logs of older saves lack the figures of the named rules, so a message that has one falls back on the usual.
export const messages: Messages = {
  ...Object.fromEntries(maneuverMessages),
  ...LEG_MESSAGES,
  total: ({ total = '' }) =>
    `${total}%${Number(total) > 95 ? ' (at most 95%)' : Number(total) >= 5 ? '' : ' (at least 5%)'}`,
  'roll.initiative': 'initiative',
  'roll.follow': 'following',
  'roll.oppose': 'opposing',
  'roll.control': 'keeping control',
  'roll.shot': 'shot',
  'roll.check': 'check',
  'roll.scene': 'attempt',
  'roll.crash': 'crash damage',
  'roll.damage': 'damage',
  'roll.location': 'hit location',
  'roll.segments': 'rounds until the engine halts, counting this one',
  'roll.fire': 'engine fire',
  'roll.toughness': 'toughness',
  'roll.assist': 'assist',
  'roll.damage-less': 'damage to take off',

  'result.critical': 'critical',
  'result.special': 'special',
  'result.fumble': 'fumble',
  'result.success-beaten': 'a success, but it does not win',
  'result.special-beaten': 'a special, but it does not win',
  'result.critical-beaten': 'a critical, but it does not win',

  'distance.level': 'level',
  'distance.behind': '{distance} behind',
  'distance.ahead': '{distance} ahead',

  'term.drive': 'Drive',
  'term.firearms': 'Firearms',
  'term.dex': 'DEX roll',
  'term.smaller': 'smaller',
  'term.faster': 'faster',
  'term.outpacing': 'outpacing',
  'term.difficulty': 'difficulty',
  'term.damaged': 'damaged vehicle',
  'term.burst-tires': 'burst tires',
  'term.darkness': 'darkness',
  'term.arm': 'disabled arm',
  'term.impact': 'impact',
  'term.blowout': 'blowout',
  'term.body': 'body',
  'term.headlight': 'headlight',
  'term.tire': 'tire',
  'term.engine': 'engine',
  'term.occupant': 'occupant',
  'term.full-speed': 'full speed',
  'term.terrain': 'terrain',
  'term.assist': 'assist',
  'term.hazard': 'hazard',
  'term.hit-points': 'Hit Points',
  'term.armor': 'Armor bonus',
  'term.collision': 'collision',
  'term.stand-fast': 'base',
  'term.struck-by': 'other vehicle’s toughness',

  'choice.maneuver': 'what is your maneuver?',
  'choice.action': 'what do you do?',
  'choice.sudden-turn': '{quarry} made a sudden turn. Do you follow?',
  'choice.bootlegger': '{quarry} pulled a bootlegger turn. Do you follow?',
  'choice.overshoot': 'do you pass {quarry}?',
  'choice.roadblock': 'the way is blocked by {blocker}. What do you do?',
  'option.speed-up': gaining('Speed up', '1'),
  'option.pedal-down': gaining('Pedal down', '2'),
  'option.sudden-turn': gaining('Sudden turn', '3', ' on whoever cannot follow'),
  'option.bootlegger': gaining('Bootlegger', '4', ' on whoever cannot follow'),
  'option.rear-end': 'Rear-end {target}',
  'option.sideswipe': 'Sideswipe {target}',
  'option.roadblock': 'Block the way in front of {target}',
  'option.shoot': 'Shoot at {target}',
  'option.shoot-headlight': 'Shoot at a headlight of {target}',
  'option.shoot-tire': 'Shoot at a tire of {target}',
  'option.shoot-engine': 'Shoot at the engine of {target}',
  'option.shoot-occupant': 'Shoot at {person} in {target}',
  'option.assist': 'Assist the driver, for +{bonus}%',
  'option.follow': 'Try to follow',
  'option.let-go': 'Miss the turn safely, and lose {distance}',
  'option.draw-level': 'Draw level',
  'option.go-ahead': 'Pass, and end up {place}',
  'option.stop': 'Stop',
  'option.crash-low': ({ place = 'level' }) => `Crash through at low speed, and end up ${place}`,
  'option.crash-high': ({ place = '1 ahead' }) => `Crash through at high speed, and end up ${place}`,
  'blocked.too-far-back': 'You must be within {reach} of {target}.',
  'blocked.not-behind': 'You must be behind {target}.',
  'blocked.not-level': 'You must be level with {target}.',
  'blocked.not-ahead': 'You must be ahead of {target}.',
  'blocked.out-of-range': 'The weapon cannot reach {target}.',
  'blocked.none-left': 'There is none to hit on {target}.',
  'blocked.other-element': 'Only vehicles in one element can collide.',
  'blocked.enough-help': 'The driver has all the help that they can use.',

  initiative: '{vehicle}, initiative: DEX {dex} + roll {roll} = {total}',
  'initiative.house': '{vehicle}, initiative: DEX {dex} and roll {roll} give {total}',
  'rear-end': '{vehicle} ran into the back of {target}',
  sideswipe: '{vehicle} slammed into the side of {target}, and the lower damage roll counts for both',
  'ram-miss': '{target} kept clear of {vehicle}',
  overshot: '{vehicle} overshot the turning, and had to come back',
  'roadblock-evaded': '{vehicle} dodged round {target}',
  'loses-control': `${OUT_OF_CONTROL} off the road`,
  'loses-control.water': `${OUT_OF_CONTROL} ran aground`,
  'loses-control.air': `${OUT_OF_CONTROL} had to land`,
  'crashes-off-road': `${OUT_OF_CONTROL} crashed at high speed`,
  skid: '{vehicle} skidded, but drove on',
  'skid.water': '{vehicle} slewed round, but kept going',
  'skid.air': '{vehicle} stalled, but flew on',
  falls: '{vehicle} fell out of the sky',
  'long-chase': '{vehicle} gained {distance}, as the pursuit tired',
  'crash-damage': `{vehicle}: ${THROUGH_ARMOR}`,
  'hit.body': `A hit on {vehicle}: ${THROUGH_ARMOR}`,
  'hit.headlight': ({ vehicle, damage, armor, dealt, most = '1' }) =>
    `A headlight of ${vehicle} is hit: ${damage} damage against Armor ${armor} deals ${dealt} (a headlight takes at most ${most})`,
  'hit.tire': `A tire of {vehicle} is hit: ${THROUGH_ARMOR}`,
  'hit.engine': ({ vehicle, damage, armor, dealt, least = breakingDamage('engine', Number(armor)) }) =>
    `The engine of ${vehicle} is hit: ${damage} damage against Armor ${armor} deals ${dealt} (a hit of ${least} cripples it)`,
  'hit.occupant': `{crew} ({vehicle}) is hit: ${THROUGH_ARMOR}`,
  blowout: 'The tire bursts',
  doubled: 'The critical doubles the effect',
  multiplied: 'The critical multiplies the effect by {effect}',
  'damage-bonus': '{crew} adds a damage bonus of {bonus}',
  jolt: 'Everyone aboard {vehicle} takes {hurt} from the crash',
  disabling: 'A wound of {least} or more there is disabling',

  location: 'Hit location: 1d10+10 → {roll}, {location}',
  'location.abdomen': 'abdomen',
  'location.chest': 'chest',
  'location.right-arm': 'right arm',
  'location.left-arm': 'left arm',
  'location.head': 'head',

  // What is told in place of a line that has a private figure.
  'seen.crash-damage': 'The crash damaged {vehicle}',
  'seen.no-crash-damage': 'The crash did {vehicle} no harm',
  'seen.hit.body': 'The shot damaged {vehicle}',
  'seen.hit.headlight': 'The shot hit a headlight of {vehicle}',
  'seen.hit.tire': 'The shot hit a tire of {vehicle}',
  'seen.hit.engine': 'The shot hit the engine of {vehicle}',
  'seen.hit.occupant': 'The shot wounded {who}',
  'seen.shrugged-off': '{vehicle} shrugged off the shot',
  'seen.shielded': '{vehicle} shielded {crew} from the shot',

  'badge.stats': 'Hit Points {currentHitPoints}/{hitPoints}, Armor {armor}',
  'badge.damaged': 'damaged: {penalty}%',
  'badge.tires': 'burst tires: {burstTires}',
  'badge.headlights': 'smashed headlights: {smashedHeadlights}',
  'badge.crippled': 'engine halts in {segmentsLeft}',
  'badge.fire': 'on fire',
  'badge.pedal-down': 'pedal down',
  'badge.assists': 'assists: {assists}',

  // A check's level and a hazard's list both say whether it was a success.
  'finding.success.yes': '',
  'finding.success.no': '',
  'finding.level': '{value}',
  'finding.failed': '{value} lost control',
  'finding.failed.none': 'nobody lost control',
  'finding.winner': '{value} won',
  'finding.winner.none': 'nobody won',
  'finding.running.yes': 'still running',
  'finding.running.no': 'out of the chase',
  'finding.hit.yes': 'a hit',
  'finding.hit.no': 'a miss',
  'finding.dealt': damageThatWas('dealt'),
  'finding.taken': damageThatWas('taken'),
  'finding.location': '{value}',
};
