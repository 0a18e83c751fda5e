import type { Edit } from '../model/edits';
import { once } from '../model/once';
import type { Ruleset } from '../model/ruleset';
import type { JsonSchema, Schema } from '../model/schema';
import { STATUSES } from '../model/words';
import { schema } from '../rules/schema';
import { fields, overlaySchema, schemasOf } from './ruleset-schemas';
import {
  CONDITION,
  CREW_STATUS,
  crewSpecSchema,
  ENDING,
  flag,
  GOAL,
  gapSchema,
  MODIFIER_FIELDS,
  NAME,
  NARRATION,
  ROAD,
  ROUND_LIMIT,
  reference,
  SIDE,
  SPARE,
  vehicleSpecSchema,
  weaponSpecSchema,
} from './spec-schemas';
import { conform, EDIT } from './validate';

const TITLES = {
  vehicle: 'Change a vehicle',
  crew: 'Change a person',
  modifier: 'Give a modifier',
  'remove-modifier': 'Take a modifier off',
  say: 'Narrate',
  road: 'Change the road',
  goal: 'Change the goal',
  scene: 'Change the scene',
  options: 'Change the rule options',
  'add-vehicle': 'Add a vehicle',
  'remove-vehicle': 'Remove a vehicle',
  'add-crew': 'Add a person',
  'move-crew': 'Move a person to another vehicle',
  'remove-crew': 'Remove a person',
  'round-limit': 'Set the round limit',
  call: 'Call the chase',
} satisfies Record<Edit['type'], string>;

export const SECRET = flag('Secret from the players');

export const TYPED_EDIT: Schema<{ type: Edit['type'] }> = {
  type: 'object',
  properties: { type: schema.oneOf('Type', Object.keys(TITLES)) },
  required: ['type'],
};

function edit(type: Edit['type'], required: Record<string, JsonSchema>, optional = {}): Schema<Edit> {
  const properties = {
    type: { type: 'string', enum: [type], readOnly: true },
    ...required,
    ...optional,
    // A goal has a field of its own for this, so forms show only that.
    secret: type === 'goal' ? { ...SECRET, readOnly: true } : SECRET,
  };
  return { ...fields<Edit>(properties, Object.keys(required)), title: TITLES[type] };
}

/** The JSON Schema of each type of edit under a ruleset, for forms. */
export const editSchemas: (ruleset: Ruleset) => Readonly<Record<Edit['type'], Schema<Edit>>> = once((ruleset) => {
  const changesTo = (part: keyof Ruleset['schemas'], title: string): JsonSchema =>
    overlaySchema(schemasOf(ruleset)[part], title, { unsets: true });
  const vehicle = reference('Vehicle', 'vehicle');
  const crew = reference('Person', 'crew');
  const { label, value, ...scope } = MODIFIER_FIELDS;
  const vehicleFields = {
    name: NAME,
    status: schema.oneOf('Status', STATUSES),
    gap: gapSchema(ruleset),
    condition: CONDITION,
    follows: reference('Follows', 'quarry'),
    escorts: { ...reference('Escorts', 'quarry'), type: ['string', 'null'] },
    driver: reference('Driver', 'crew', 'vehicle'),
    side: SIDE,
    stats: changesTo('vehicle', 'Stats'),
  };
  const crewFields = {
    name: NAME,
    status: CREW_STATUS,
    condition: CONDITION,
    player: flag('Player character'),
    spare: SPARE,
    stats: changesTo('crew', 'Stats'),
    weapon: weaponSpecSchema(ruleset, { unsets: true }),
  };
  return {
    vehicle: edit('vehicle', { vehicle }, vehicleFields),
    crew: edit('crew', { crew }, crewFields),
    modifier: edit('modifier', { vehicle, label, value }, scope),
    'remove-modifier': edit('remove-modifier', { vehicle, label }),
    say: edit('say', { text: NARRATION }),
    road: edit('road', { road: ROAD }),
    goal: edit('goal', { goal: { ...GOAL, type: ['object', 'null'] } }),
    scene: edit('scene', { scene: changesTo('scene', 'Scene') }),
    options: edit('options', { options: changesTo('options', 'Options') }),
    'add-vehicle': edit('add-vehicle', { vehicle: { ...vehicleSpecSchema(ruleset), title: 'Vehicle' } }),
    'remove-vehicle': edit('remove-vehicle', { vehicle }),
    'add-crew': edit('add-crew', { vehicle, crew: { ...crewSpecSchema(ruleset), title: 'Person' } }),
    'move-crew': edit('move-crew', { crew, vehicle }),
    'remove-crew': edit('remove-crew', { crew }),
    'round-limit': edit('round-limit', { rounds: ROUND_LIMIT }),
    call: edit('call', {}, { reason: schema.text('Reason'), outcome: ENDING }),
  };
});

/** Checks data from a form or a message against the schema of its `type`, and returns it as a clean edit. */
export const parseEdit = (ruleset: Ruleset, input: unknown): Edit =>
  conform(EDIT, editSchemas(ruleset)[conform(EDIT, TYPED_EDIT, input).type], input);
