import { type JsonSchema, procedureSchema, type Ruleset, scenarioSchema } from '@chasekit/core';
import { schemasOf } from '@chasekit/core/forms';
import { RulesetRegistry } from '../loading/registry';
import type { Flags } from '../loading/source';
import { colors, columns, print, printJson, safe } from '../terminal/output';
import { UsageError } from '../usage-error';

function allowed(field: JsonSchema): string {
  if (field.enum) return field.enum.join('|');
  if (field.refersTo) return 'an id';
  if (field.items) return `a list of ${allowed(field.items)}`;
  return field.properties ? `{${Object.keys(field.properties).join(', ')}}` : String(field.type ?? '');
}

function fieldLines(schema: JsonSchema | undefined, indent = '  '): string[] {
  const fields = Object.entries(schema?.properties ?? {}).filter(([, { readOnly }]) => !readOnly);
  const rows = fields.map(([name, field]) => {
    const { title = name, description = '', currentOf } = field;
    const facts = [
      field.notation ? undefined : allowed(field),
      field.unit && `in ${field.unit}`,
      field.default !== undefined && `default ${JSON.stringify(field.default)}`,
      currentOf && `up to ${currentOf}`,
      !field.refersTo && schema?.required?.includes(name) && 'required',
    ];
    return [name, `${title} (${facts.filter(Boolean).join('; ') || 'text'}). ${description}`];
  });
  return columns(rows, indent);
}

export function procedureLines(ruleset: Ruleset, name: string): string[] {
  const { title, description = '' } = procedureSchema(ruleset, name);
  return [
    `  ${colors.bold(safe(name))}  ${safe(`${title}. ${description}`)}`,
    ...fieldLines(procedureSchema(ruleset, name), '      '),
  ];
}

const TAKERS = { driver: 'The driver', passenger: 'A passenger', anyone: 'Anyone aboard' };

/** The sheet for players: what each of them can do with a turn. */
function actionLines({ actions = {} }: Ruleset): string[] {
  const all = Object.entries(actions);
  const lines = Object.entries(TAKERS).flatMap(([taker, title]) => {
    const theirs = all.filter(([, { by = 'driver' }]) => by === taker);
    const rows = theirs.map(([id, { help = '', house }]) => [house ? `${id} *` : id, help]);
    return rows.length > 0 ? [`  ${title}`, ...columns(rows, '    ')] : [];
  });
  if (lines.length === 0) return [];
  return [
    ...lines,
    '  Anyone can also improvise: say what you try, and the referee rules on it.',
    ...(all.some(([, { house }]) => house) ? ['  * A house rule, and not the game’s own.'] : []),
  ];
}

function printSheet(ruleset: Ruleset): void {
  const lines = actionLines(ruleset);
  if (lines.length === 0) throw new UsageError(`${ruleset.name} does not list its actions, so it has no sheet.`);
  print(colors.bold(safe(`${ruleset.name}: what you can do on your turn`)), ...lines);
}

function printDetails(ruleset: Ruleset): void {
  const { id, name, version, description, credits, gap, models = {}, procedures = {} } = ruleset;
  const schemas = schemasOf(ruleset);
  const healthIn = (part: 'vehicle' | 'crew'): string => {
    const field = Object.values(schemas[part].properties ?? {}).find(
      ({ currentOf, resource }) => currentOf && !resource,
    );
    return ruleset.portable?.[`${part}Condition`]
      ? 'worked out from the damage taken, by the ruleset’s own rule'
      : (field?.title ?? 'none');
  };
  const sections: Record<string, string[]> = {
    'What you can do on your turn': actionLines(ruleset),
    Models: columns(
      Object.entries(models).map(([model, { name, kind, house }]) => [
        model,
        name,
        kind,
        house ? 'house model, not the game’s' : '',
      ]),
    ),
    'Vehicle stats': fieldLines(schemas.vehicle),
    'Crew stats': fieldLines(schemas.crew),
    Weapons: fieldLines(schemas.weapon),
    Scene: fieldLines(schemas.scene),
    Options: fieldLines(schemas.options),
    [`Procedures (chasekit calc ${id} NAME FIELD=VALUE …)`]: Object.keys(procedures).flatMap((key) =>
      procedureLines(ruleset, key),
    ),
    'Named rules, which a house rule can replace': Object.keys(ruleset.rules ?? {}).map((name) => safe(`  ${name}`)),
  };
  print(
    `${colors.bold(safe(name))} ${safe(`(${id} ${version})`)}`,
    ...[description, credits].flatMap((line) => (line ? safe(line) : [])),
  );
  print(
    safe(`Gaps${gap.unit ? ` (${gap.unit})` : ''} run from ${gap.min} to ${gap.max}.`),
    safe(`Condition of a vehicle: ${healthIn('vehicle')}.`),
    safe(`Condition of a person: ${healthIn('crew')}.`),
  );
  for (const [title, lines] of Object.entries(sections)) if (lines.length > 0) print('', colors.bold(title), ...lines);
}

const summary = ({ id, name, version, description }: Ruleset): object => ({ id, name, version, description });

export async function rulesets(typed: string | undefined, flags: Flags & { sheet?: boolean }): Promise<void> {
  const registry = await RulesetRegistry.open(flags.plugin);
  const id = typed ?? flags.ruleset;
  if (id === undefined) {
    if (flags.sheet) throw new UsageError('Name the ruleset whose sheet you want, as in: chasekit rulesets ID --sheet');
    const all = await registry.all();
    if (flags.json) printJson(all.map(summary));
    else
      print(
        ...columns(
          all.map(({ id, name, description = '' }) => [id, name, description]),
          '',
        ),
      );
    return;
  }
  const ruleset = await registry.get(id);
  const { credits, schemas, models = {} } = ruleset;
  const procedures = Object.fromEntries(
    Object.keys(ruleset.procedures ?? {}).map((name) => [name, procedureSchema(ruleset, name)]),
  );
  const actions = Object.entries(ruleset.actions ?? {}).map(([id, { help, by = 'driver', house = false }]) => ({
    id,
    help,
    by,
    house,
  }));
  const rules = Object.keys(ruleset.rules ?? {});
  if (flags.json) printJson({ ...summary(ruleset), credits, schemas, models, procedures, actions, rules });
  else if (flags.sheet) printSheet(ruleset);
  else printDetails(ruleset);
}

export async function printSchema(id: string | undefined, flags: Flags): Promise<void> {
  printJson(scenarioSchema(await (await RulesetRegistry.open(flags.plugin)).get(id ?? flags.ruleset)));
}
