import type { Messages } from '../model/events';

/** The words of escorts and of the stock actions. */
export const SCENE_ENGLISH: Messages = {
  'choice.spare-turn': 'what do you do?',
  'option.board': 'Leap onto {target}',
  'option.shortcut': 'Find a shortcut',
  'option.throw': 'Throw something in the way of {target}',
  'option.patch': 'Patch up some damage',
  'option.seize': 'Seize the controls',
  'option.repel': 'Throw {person} off',
  'option.block': 'Block {target}',
  'help.board': 'From alongside, roll to get aboard. If you fail, roll again or fall.',
  'help.shortcut': 'Roll to gain some ground. If you fail, you lose as much.',
  'help.throw': 'Roll to put a hazard in the way of a pursuer that is close.',
  'help.patch': 'Roll to mend a little damage. There is time for one try.',
  'help.seize': 'Roll to grab the controls. Unless the driver then holds on, the vehicle stops.',
  'help.repel': 'Roll to throw a boarder off. Unless they cling on, they are out of action.',
  'help.block': 'Roll to cost a close pursuer some ground. If you fail, you meet a hazard.',
  'blocked.scene.other-element': 'It must be on land, on water or in the air, as you are.',
  'blocked.scene.ahead': 'The pursuer is ahead.',
  'blocked.scene.not-alongside': 'You must be alongside.',
  'blocked.scene.not-close': 'It must be close.',

  'scene.slips': '{crew} slipped, and must roll not to fall',
  'scene.stays-put': '{crew} stayed put',
  'scene.falls-off': '{crew} fell',
  'scene.grabs': '{crew} grabbed the controls, and the driver must roll to hold on',
  'scene.holds-on': 'The driver of {vehicle} fought {crew} off',
  'scene.seized': '{crew} brought {vehicle} to a stop',
  'scene.shoves': '{crew} shoved {person}, who must roll to cling on',
  'scene.clings-on': '{person} clung on',
  'scene.repelled': '{crew} threw {person} off',
  'change.status.left-behind': '{who}: could not keep up',

  'action-replaces': 'The action "{id}" takes the place of one of these rules’ own. To keep both, give it another id.',
  'action-untaken':
    'Nobody is offered {names}. A scene action is for passengers who are players, unless its field "by" says driver or anyone.',
  'trigger-too-late': 'Cue {cue} will never play, as the chase is over once {vehicle} has escaped.',

  'roll.scene-check': 'check',
  'term.scene-skill': 'skill',
};
