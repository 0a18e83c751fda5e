import type { Messages } from '../model/events';

/** The engine's words for a runner or a rider, where its usual ones are a car's. */
export const LEGS_ENGLISH: Messages = {
  'foot.change.driver': '{to} takes the lead of {who}',
  'mount.change.driver': '{to} takes the reins of {who}',
  'legs.change.status.wrecked': '{who}: down',
  'legs.fact.wrecked': 'down',
  'legs.fate.wrecked': 'down',
  'legs.look.vehicle.sound': 'fresh',
  'legs.look.vehicle.light': 'winded',
  'legs.look.vehicle.medium': 'flagging',
  'legs.look.vehicle.heavy': 'nearly spent',

  'foot.boards': '{crew} lays hold of {vehicle}',
  'foot.fact.boarder': 'held by {crew}',
  'mount.boards': '{crew} gets up behind the rider of {vehicle}',
  'foot.option.seize': 'Drag them to a halt',
  'foot.help.seize': 'Roll to drag them to a halt. Unless the leader then pulls free, they stop.',
  'mount.option.seize': 'Seize the reins',
  'mount.help.seize': 'Roll to grab the reins. Unless the rider then holds on, the mount stops.',
  'foot.option.repel': 'Shake {person} off',
  'legs.option.patch': 'Tend to the worst of the knocks',
  'legs.help.patch': 'Roll to restore a little condition. There is time for one try.',
  'legs.scene.grabs': '{crew} got a firm hold, and whoever leads must roll to pull free',
  'legs.scene.holds-on': '{vehicle} fought {crew} off',
};
