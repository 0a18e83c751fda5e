import type { Messages } from '@chasekit/core';

/** What a roll and its term are both called. */
const manoeuvre = (prefix: string, id: string, name: string): Messages => ({
  [`${prefix}.roll.${id}`]: name,
  [`${prefix}.term.${id}`]: name,
});

/** The words for a runner or a rider, where the usual ones are a car's. */
export const LEG_MESSAGES: Messages = {
  ...manoeuvre('foot', 'ram-front', 'tackle'),
  ...manoeuvre('mount', 'ram-front', 'charge'),
  ...manoeuvre('legs', 'ram-side', 'barge'),
  ...manoeuvre('legs', 'ram-rear', 'body check'),
  ...manoeuvre('legs', 'aim', 'lining up'),
  'legs.roll.hide': 'Stealth',
  'legs.term.stealth': 'Stealth',
  'legs.roll.sensor': 'searching',
  'foot.roll.crash': 'keeping on your feet',
  'mount.roll.crash': 'keeping your seat',
  'legs.term.shoved': 'barged',

  'foot.option.accelerate': 'Run faster',
  'mount.option.accelerate': 'Spur on',
  'legs.option.position': 'Cut a corner, to gain ground',
  'foot.option.ram-front': 'Tackle {target}',
  'mount.option.ram-front': 'Charge into {target}',
  'legs.option.ram-side': 'Barge into {target}, to force a fall',
  'legs.option.assist': 'Call the way ahead, for easier going',
  'legs.help.hold': 'Keep your speed. In a crowd or over the Speed Rating you roll, and with no success you may fall.',
  'legs.help.position': 'Gain ground with each success, at the same speed.',
  'legs.help.hide': 'As a quarry out of sight, roll to hide. Each pursuer that fails to find you loses you.',
  'legs.help.ram-front':
    'As a pursuer at gap 0, hit from behind. Both resist the impact, and whoever is hurt may fall.',
  'legs.help.ram-side': 'At gap 0, hit from the side. Both resist the impact, and your target is likelier to fall.',
  'legs.help.aim': 'Line up on a target. Your successes make shots at it easier, until your next turn is over.',
  'legs.help.assist': 'Roll Reaction. A success makes the going easier, until the leader’s next turn is over.',
  'legs.help.wait': 'Do nothing this round.',
  'legs.help.shoot': 'Shoot at a target in sight and in range. Whoever leads must still keep going safely.',
  'legs.blocked.top-speed': 'You can go no faster.',
  'legs.blocked.standstill': 'You are not moving.',
  'legs.blocked.not-touching': 'You must be right behind, at a gap of 0.',
  'legs.blocked.assisted': 'More help would be of no use.',
  'legs.blocked.unarmed': 'None of you can shoot.',

  'legs.ram-hit': '{vehicle} ran into {target} at an impact speed of {speed}',
  'legs.seen.ram-hit': '{vehicle} ran into {target}',
  'legs.crash': '{vehicle} fell at speed {speed}',
  'legs.seen.crash': '{vehicle} fell',
};
