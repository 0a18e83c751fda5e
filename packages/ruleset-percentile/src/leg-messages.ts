import type { Messages } from '@chasekit/core';

/** The words for a runner or a rider, where the usual ones are a car's. */
export const LEG_MESSAGES: Messages = {
  'foot.term.drive': 'Running',
  'mount.term.drive': 'Ride',
  'legs.term.damaged': 'battered',
  'legs.term.struck-by': 'the other’s toughness',
  'foot.roll.pedal-down': 'Sprint',
  'mount.roll.pedal-down': 'Gallop',
  'legs.roll.bootlegger': 'Double back',
  'legs.roll.rear-end': 'Shove',
  'legs.roll.sideswipe': 'Barge',
  'legs.roll.roadblock': 'Bar the way',
  'foot.roll.control': 'keeping on your feet',
  'legs.roll.crash': 'damage from the knock',

  'foot.option.pedal-down': 'Sprint, to gain {distance}',
  'mount.option.pedal-down': 'Gallop, to gain {distance}',
  'legs.option.bootlegger': 'Double back, to gain {distance} on whoever cannot follow',
  'legs.option.rear-end': 'Shove {target} from behind',
  'legs.option.sideswipe': 'Barge into {target}',
  'legs.option.assist': 'Call out the way, for +{bonus}%',
  'legs.option.crash-low': 'Push through, and end up {place}',
  'legs.option.crash-high': 'Charge through, and end up {place}',
  'legs.help.speed-up': 'Roll to gain distance. A fumble loses some.',
  'legs.help.pedal-down': 'Roll to gain distance flat out, which is harder and gains more. A fumble loses some.',
  'legs.help.sudden-turn':
    'As the quarry, roll to turn off. Any pursuer ahead is then behind. Each must roll to follow, or lose distance.',
  'legs.help.bootlegger': 'As the quarry, roll to double back. It is like a sudden turn, but harder, and gains more.',
  'legs.help.rear-end': 'From close behind, win an opposed roll. Both take damage, and the target rolls to stay up.',
  'legs.help.sideswipe': 'When level, win an opposed roll. Both take damage, and both roll to stay up.',
  'legs.help.roadblock':
    'As a pursuer in front, roll to make the quarry stop or run into you. If you fail, it dodges round you.',
  'legs.help.assist': 'Make a DEX roll to help every roll of the leader’s until their next turn is over.',
  'legs.blocked.enough-help': 'More help would be of no use.',

  'foot.loses-control': '{vehicle} went sprawling',
  'mount.loses-control': '{vehicle} lost control, and the mount shied to a halt',
  'legs.crashes-off-road': '{vehicle} fell headlong',
  'legs.skid': '{vehicle} stumbled, but kept going',
  'legs.jolt': 'Everyone of {vehicle} takes {hurt} from the knock',
  'legs.seen.crash-damage': 'The knock hurt {vehicle}',
  'legs.seen.no-crash-damage': 'The knock did {vehicle} no harm',
  'legs.seen.hit.body': 'The shot hurt {vehicle}',
  'legs.badge.damaged': 'battered: {penalty}%',
  'legs.badge.pedal-down': 'flat out',
};
