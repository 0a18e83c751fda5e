import { overlay, schemasOf } from '../input/ruleset-schemas';
import { modelsSchema } from '../input/scenario-schema';
import { squash } from '../input/tidy';
import { conform, SCENARIO } from '../input/validate';
import { isRecord, mapValues } from '../model/json';
import type { Ruleset } from '../model/ruleset';

/** An unchecked scenario, with each vehicle that names one of the scenario's own models given that model's stats. */
export function withOwnModels(ruleset: Ruleset, input: unknown): unknown {
  if (!isRecord(input) || input.models === undefined || input.models === null) return input;
  const models = conform(SCENARIO, modelsSchema(ruleset), input.models, 'models');
  const expand = (spec: unknown): unknown => {
    if (!isRecord(spec)) return spec;
    const { model: named, ...given } = spec;
    const [, model] = Object.entries(models).find(([id]) => squash(id) === squash(String(named))) ?? [];
    if (!model || (given.stats !== undefined && !isRecord(given.stats))) return spec;
    const { name: _, stats, ...basis } = model;
    return { ...basis, ...given, stats: overlay(schemasOf(ruleset).vehicle, stats, given.stats) };
  };
  const visit = (node: unknown, key = ''): unknown => {
    if (Array.isArray(node)) return node.map((item) => visit(item, key));
    if (key === 'vehicles' || key === 'vehicle') return expand(node);
    return isRecord(node) && ['', 'script', 'actions', 'success', 'failure', 'edits'].includes(key)
      ? mapValues(node, visit)
      : node;
  };
  return visit(input);
}
