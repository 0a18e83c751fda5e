import type { Messages } from '@chasekit/core';
import { ENGINE } from './schema';

/** Legs take the damage that an engine would. */
const part = (system: string | undefined): string | undefined => (system === ENGINE ? 'legs' : system);

/** The words for a runner or a rider, where the usual ones are a car's. */
export const LEG_MESSAGES = {
  'legs.stat.currentAutonomy': 'km left in the legs',
  'legs.stat.systemDamage': 'Injuries',
  'legs.record': ({ fields = '' }) => `(${fields.replace(ENGINE, 'legs')})`,
  'foot.roll.control': 'keeping on your feet',
  'legs.roll.avoid-accident': 'avoiding a fall',
  'foot.roll.ram': 'tackle',
  'mount.roll.ram': 'charge',
  'legs.roll.system-damage': 'injury',
  'legs.roll.malfunction': 'rounds of limping',
  'legs.term.engine': 'hurt legs',
  'legs.term.speed': 'above a steady pace',
  'legs.term.acceleration': 'sudden burst',

  'legs.option.accelerate': 'Speed up to {speed} km/h',
  'foot.option.floor-it': 'Sprint, to {speed} km/h',
  'mount.option.floor-it': 'Gallop, to {speed} km/h',
  'legs.option.cruise': 'Settle at a steady pace, {speed} km/h',
  'legs.option.tight-line': 'Cut a corner, to gain ground',
  'foot.option.ram': 'Tackle {target}',
  'mount.option.ram': 'Charge into {target}',
  'legs.option.shoot-occupant': 'Shoot at {person} ({target})',
  'legs.option.fire-occupant': 'Fire the {weapon} at {person} ({target})',
  'legs.help.brake': 'Slow down as much as you can.',
  'legs.help.cruise': 'Settle at a steady pace, if it is near. Any faster, control checks are harder.',
  'legs.help.tight-line':
    'Keep your pace and make a control check. Each success gains ground. If you fail, you may fall.',
  'legs.help.ram': 'Make a control check to hit someone alongside. If you miss, or they are not smaller, you may fall.',
  'legs.help.shoot': 'Shoot your own weapon at a mount or a machine within its range.',
  'legs.help.shoot-occupant': 'Shoot your own weapon at a person. If you wound whoever leads, they may fall.',
  'legs.help.wait': 'Do nothing this round.',
  'legs.help.assist': 'Roll to ease the leader’s control checks for two rounds. A second helper gains ground.',
  'legs.blocked.no-faster': 'You can go no faster.',
  'legs.blocked.standing': 'You are standing still.',
  'legs.blocked.falling-back': 'You cannot reach someone who is pulling away.',

  'legs.hazard.sweeping-turn': 'a flight of steps',
  'legs.hazard.slow-traffic': 'a dawdling crowd',
  'legs.hazard.rough-patch': 'slippery ground',
  'legs.hazard.tight-turn': 'a narrow gap',
  'legs.hazard.crossing-traffic': 'a busy crossing',
  'legs.hazard.sudden-obstacle': 'a high fence',
  'legs.out-of-fuel': '{vehicle}: too tired to go on',
  'legs.accident': '{vehicle} fell at {speed} km/h',
  'legs.stamina-ignored': '{vehicle}: Stamina damage has no effect here',
  'legs.system-hit': ({ vehicle, system, roll, damage }) =>
    `${vehicle}, hit to the ${part(system)}: 1d6 → ${roll}: ${damage}`,
  'legs.system.temporary': 'a passing limp',
  'legs.system.destroyed': 'crippled',
  'legs.system.destroyed-by-more': 'crippled, on top of the earlier damage',
  'legs.malfunction-over': '{vehicle}: the limp wore off',
  'legs.seen.accelerate': 'Speed up',
  'foot.seen.floor-it': 'Sprint',
  'mount.seen.floor-it': 'Gallop',
  'legs.seen.cruise': 'Settle at a steady pace',
  'legs.seen.accident': '{vehicle} fell',

  'legs.badge.speeding': '{speed} km/h, above a steady {cruise}',
  'legs.badge.fuel': 'strength for {fuel} km',
  'legs.badge.system': ({ system, damage }) => `${part(system)}: ${damage}`,
  'legs.badge.malfunction': 'limping',
} satisfies Messages;
