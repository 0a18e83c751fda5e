import { ANY_FIELDS, byType, COUNT, EVENTS, FACES, listOf, TEXT, WHOLE } from '../input/event-schema';
import { fields } from '../input/ruleset-schemas';
import { stateSchemaWith } from '../input/state-schema';
import type { JsonSchema, Schema } from '../model/schema';
import type { ChaseState } from '../model/state';
import type { EarlierSave } from './earlier-format';
import type { Save } from './format';

/** A set of fields that has each of `required`, and any of `optional`. */
const having = <T>(required: Record<string, JsonSchema>, optional: Record<string, JsonSchema> = {}): Schema<T> =>
  fields({ ...required, ...optional }, Object.keys(required));

/** A state's stats are checked only after the ruleset has migrated them. */
export const ANY_STATE: Schema<ChaseState> = stateSchemaWith({
  vehicle: ANY_FIELDS,
  crew: ANY_FIELDS,
  weapon: ANY_FIELDS,
  scene: ANY_FIELDS,
  options: ANY_FIELDS,
});

const ROLL = { key: TEXT, count: COUNT, sides: COUNT, faces: FACES };
const MARK = { ...listOf(WHOLE), minItems: 2, maxItems: 2 };
const IDS = listOf(TEXT);

const ANSWERS = listOf(
  byType(
    { mark: { ...MARK, optional: true }, rest: { ...FACES, optional: true } },
    {
      round: {},
      choice: { key: TEXT, vehicle: TEXT, crew: TEXT, option: TEXT },
      roll: ROLL,
      edit: { edit: ANY_FIELDS },
      apply: { procedure: TEXT, input: ANY_FIELDS },
    },
  ),
);

const DICE = byType(
  { stream: WHOLE, position: COUNT, undone: { ...listOf(byType({ round: COUNT }, { roll: ROLL })), optional: true } },
  { seeded: { seed: { type: ['number', 'string'] } }, scripted: { faces: FACES }, manual: {}, host: {} },
);

const STAMP = having({ id: TEXT, version: TEXT }, { base: ANY_FIELDS });
const RECORD = { state: ANY_FIELDS, answers: ANSWERS, eventsBefore: COUNT };
const ROUND = having(RECORD, { ruleset: STAMP, switched: { const: true } });
const ROUNDING = listOf(having({ of: TEXT, exact: { type: 'number' }, arrived: { type: 'number' } }));
const PROMPT_ID = { series: TEXT, serial: COUNT };
const EVERY_FORMAT = { ruleset: STAMP, dice: DICE, manual: IDS, auto: IDS, round: having(RECORD) };

const NUMBERING = having({ count: COUNT, jumps: listOf(having({ place: COUNT, n: COUNT })) });
const TOLD = having({ quarry: NUMBERING, pursuer: NUMBERING });
const CAST = having({ first: ANY_FIELDS, left: ANY_FIELDS });
const PRESENT = { lastEvent: COUNT, state: ANY_FIELDS, cast: CAST };
const SWITCH = having({ ruleset: STAMP, ...PRESENT, rounding: ROUNDING }, { question: TEXT });
const UNDO = having(
  { answers: ANSWERS, events: EVENTS, mark: MARK, told: TOLD, manual: IDS, auto: IDS },
  { next: ROUND, crossed: having({ switch: SWITCH, cast: CAST }) },
);

const PROMPT = having(
  { ...PROMPT_ID, open: TEXT, issued: { type: 'object', additionalProperties: COUNT }, ...PRESENT },
  { question: TEXT, interrupted: having({ id: TEXT, question: TEXT }) },
);

export const SAVE_SCHEMA: Schema<Save> = having(
  { format: { enum: [3] }, ...EVERY_FORMAT, prompt: PROMPT, told: TOLD },
  {
    history: having({ log: EVENTS, rounds: listOf(ROUND) }, { undone: listOf(UNDO) }),
    lastRound: having({ record: ROUND }),
    switches: listOf(SWITCH),
  },
);

const CHANGES = listOf(having({ id: TEXT, stat: TEXT, from: {}, to: {} }));
const SET_ASIDE = having({ ruleset: STAMP, state: ANY_FIELDS, changes: CHANGES });

export const EARLIER_SAVE_SCHEMA: Schema<EarlierSave> = having(
  { format: { enum: [1, 2] }, ...EVERY_FORMAT, prompt: having(PROMPT_ID, { question: TEXT, state: ANY_FIELDS }) },
  {
    history: having({ log: EVENTS, rounds: listOf(having(RECORD)) }),
    lastRound: having({ record: having(RECORD), changes: CHANGES }),
    changes: CHANGES,
    switched: having({ fractions: ROUNDING, rulesets: listOf(SET_ASIDE) }),
  },
);
