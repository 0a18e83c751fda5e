import {
  type ChaseEvent,
  editSchemas,
  isChaseError,
  type JsonSchema,
  procedureSchema,
  type Stats,
  switchRuleset,
} from '@chasekit/core';
import { parseEdit, startingValues } from '@chasekit/core/forms';
import { tell, tellLines } from '../terminal/output';
import { type Action, BACK, pickAction } from './dialog';
import { Form } from './form';
import type { PlaySession } from './session';

/** A refusal goes back to the form, with what was typed still in it. */
function formAction(
  session: PlaySession,
  schema: JsonSchema,
  { overlay = false, start = {} }: { overlay?: boolean; start?: Stats },
  submit: (values: Stats) => readonly ChaseEvent[],
): Action {
  const run = async (): Promise<void> => {
    const form = new Form(session.dialog, session.chase, overlay);
    for (let values = await form.fill(schema, start); values; values = await form.fill(schema, values)) {
      try {
        session.took(submit(values));
        return;
      } catch (error) {
        if (!isChaseError(error)) throw error;
        tellLines(error.message);
      }
    }
  };
  return { label: schema.title ?? '', hint: schema.description, run };
}

export function overrule(session: PlaySession): Promise<void> {
  const { chase, dialog } = session;
  const edits = Object.entries(editSchemas(chase.ruleset)).map(([type, schema]) =>
    formAction(session, schema, { overlay: true }, (values) =>
      chase.edit(parseEdit(chase.ruleset, { ...values, type })),
    ),
  );
  return pickAction(dialog, 'Overrule', [...edits, BACK]);
}

export function callForProcedure(session: PlaySession): Promise<void> {
  const { chase, dialog } = session;
  const procedures = Object.keys(chase.ruleset.procedures ?? {}).map((name) => {
    const schema = procedureSchema(chase.ruleset, name);
    const start = startingValues(chase.prompt, name, schema);
    return formAction(session, schema, { start }, (values) => chase.apply(name, values));
  });
  return pickAction(dialog, 'Call for', [...procedures, BACK]);
}

export async function switchRules(session: PlaySession): Promise<void> {
  const others = (await session.registry.all()).filter(({ id }) => id !== session.chase.ruleset.id);
  const actions = others.map((ruleset) => ({
    label: ruleset.name,
    hint: ruleset.description,
    run(): void {
      const { chase, notes } = switchRuleset(session.chase, ruleset);
      session.switchTo(chase);
      tell(...notes, 'Undo takes the switch back.');
    },
  }));
  await pickAction(session.dialog, 'Switch to', [...actions, BACK]);
}

export async function assignSeats(session: PlaySession, list: 'auto' | 'manual', message: string): Promise<void> {
  const { chase, dialog } = session;
  const groups = Object.entries({ all: 'Everyone', quarries: 'Every quarry', pursuers: 'Every pursuer' }).map(
    ([value, label]) => ({ value, label }),
  );
  const seats = chase.state.vehicles.flatMap(({ id, name, crew }) => [
    { value: id, label: name },
    ...(crew.length > 1 ? crew.map((person) => ({ value: person.id, label: `  ${person.name} alone` })) : []),
  ]);
  session.took(chase.control({ [list]: await dialog.selectMany(message, [...groups, ...seats], chase[list]) }));
}
