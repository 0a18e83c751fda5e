import { LIMITS } from '../limits';
import type { JsonSchema } from '../model/schema';
import { DIFFICULTIES, GAPS, STATUSES, STOCK_ACTIONS } from '../model/words';
import { HAZARD } from '../rules/hazard';
import { schema } from '../rules/schema';
import { SECRET, TYPED_EDIT } from './edit-schema';
import { fields } from './ruleset-schemas';
import { CONDITION, ID, NAME, NARRATION, ROAD, ROUND, reference, SIDE } from './spec-schemas';

const CALL = fields({ procedure: schema.text('Procedure'), input: { type: 'object' } }, ['procedure']);

/** Each edit and input is then checked against its own schema. */
const STEPS = {
  say: { ...NARRATION, title: 'Say' },
  road: ROAD,
  hazard: { ...HAZARD, title: 'Hazard', hint: 'Write it as { name: Ice }' },
  edits: { type: 'array', title: 'Edits', items: TYPED_EDIT, readOnly: true },
  apply: { type: 'array', title: 'Procedures', items: CALL, readOnly: true },
  secret: SECRET,
};

const TRIGGER = fields({
  vehicle: reference('Vehicle', 'vehicle'),
  crew: reference('Person', 'crew'),
  status: schema.oneOf('Status', [...STATUSES, 'out']),
  gap: {
    type: ['number', 'string'],
    title: 'Gap',
    if: { type: 'number' },
    else: { enum: ['alongside', ...GAPS], hint: 'It can also be a number' },
  },
  condition: CONDITION,
});

const CUE = fields({
  round: ROUND,
  when: { ...TRIGGER, title: 'When' },
  after: schema.integer('Rounds later', { maximum: LIMITS.rounds }),
  ...STEPS,
});

export const SCRIPT: JsonSchema = { type: 'array', title: 'Cues', items: CUE };

const EFFECTS = fields({ ...STEPS, gain: schema.integer('Steps gained', { minimum: -4, maximum: 4 }) });

const ACTION = fields(
  {
    id: { ...ID, examples: STOCK_ACTIONS },
    name: NAME,
    help: { ...NAME, title: 'Help' },
    vehicle: reference('Vehicle', 'vehicle'),
    side: SIDE,
    by: schema.oneOf('By', ['driver', 'passenger', 'anyone']),
    difficulty: schema.oneOf('Difficulty', DIFFICULTIES),
    uses: schema.integer('Uses', { minimum: 1, maximum: 1_000 }),
    success: { ...EFFECTS, title: 'Success' },
    failure: { ...EFFECTS, title: 'Failure' },
  },
  ['id'],
);

export const ACTIONS: JsonSchema = {
  type: 'array',
  title: 'Scene actions',
  maxItems: 100,
  items: { ...ACTION, shorthandFor: 'id' },
};
