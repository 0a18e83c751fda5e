import type { Messages } from '@chasekit/core';

const rollNamed = (prefix: string, key: string, name: string): Messages => ({
  [`${prefix}.roll.${key}`]: name,
  [`${prefix}.roll.${key}-base`]: `${name}, base dice`,
});

/** The words for a runner or a rider, where the usual ones are a car's. */
export const LEG_MESSAGES: Messages = {
  ...rollNamed('foot', 'ram', 'tackle'),
  ...rollNamed('mount', 'ram', 'charge'),
  ...rollNamed('foot', 'control', 'keeping on your feet'),
  ...rollNamed('legs', 'upright', 'getting up'),
  'legs.roll.component': 'a hard knock',
  'foot.roll.passenger': 'which companion',
  'legs.term.skid': 'off balance',
  'foot.stat.currentHull': 'Footing',
  'legs.stat.skidding': 'Off balance',
  'legs.stat.flipped': 'On the ground',
  'legs.stat.componentHits': 'Hard knocks',

  'foot.option.ram': 'Tackle {target}',
  'mount.option.ram': 'Charge into {target}',
  'foot.help.ram': 'At Engaged range, knock someone off their footing. Against anything larger, you are hurt too.',
  'mount.help.ram': 'At Engaged range, hurt both sides, each by the other’s bulk. With no 6, you have an accident.',
  'foot.option.upright': 'Scramble back up',
  'foot.help.upright': 'Roll Strength to get back on your feet.',
  'mount.option.upright': 'Get the mount back on its feet',
  'mount.help.upright': 'Roll Strength to get a fallen mount up.',
  'legs.option.assist': 'Call out the way, for a die on the next chase roll',
  'legs.help.assist': 'Add one die to the next chase roll. You need no roll.',
  'legs.option.shoot-occupant': 'Shoot at {person} ({target})',
  'legs.option.fire-occupant': 'Fire the mounted weapon at {person} ({target})',
  'legs.help.shoot': 'Shoot your own weapon at a mount or a machine within its range.',
  'legs.help.shoot-occupant': 'Shoot at a person. Unless they are on foot, you need Short range or more.',
  'legs.choice.defend-ram': 'dodge the attack from {attacker}?',
  'legs.blocked.flipped': 'You must get up first.',
  'legs.blocked.not-engaged': 'You must be at Engaged range.',

  tackle: '{vehicle} tackled {target} for {damage} damage',
  'seen.tackle': '{vehicle} tackled {target}',
  'legs.ram-hit': '{vehicle} charged into {target} for {damage} damage, and took {recoil}',
  'legs.seen.ram-hit': '{vehicle} charged into {target}',
  'legs.component-missing': '{vehicle}: that result does not apply, so the die is rolled again',
  'foot.component.driver-hit': '{vehicle}: the blow hurts whoever leads',
  'foot.component.passenger-hit': '{vehicle}: the blow hurts a companion',
  'mount.component.driver-hit': 'The rider of {vehicle} is hit',
  'legs.no-passenger': '{vehicle}: nothing more came of the blow',
  'legs.component.severe-spin': '{vehicle} went reeling',

  'legs.effect.skid': '{amount} dice this round',
  'foot.effect.spin': 'a fight to stay up',
  'mount.effect.spin': 'the rider fights for control',
  'legs.effect.flip': 'stuck until back up',
  'legs.effect.tumble': 'down, and everyone braces against {amount} damage',

  'foot.badge.stats': 'Footing {hull}',
  'mount.badge.stats': 'Hull {hull}',
  'legs.badge.flipped': 'on the ground',
  'legs.badge.skidding': 'off balance',
};
