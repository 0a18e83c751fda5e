/**
 * Small helpers for taking input from people, and for checking it.
 * @module core/forms
 */
export { drawSeed } from './dice/seeded';
export { nearestName } from './hints';
export { stateProblems } from './input/consistency';
export { parseEdit } from './input/edit-schema';
export { isSave, toRulesetId } from './input/identify';
export { schemasOf } from './input/ruleset-schemas';
export { cleanScenarioSchema } from './input/scenario-schema';
export { readsFilesOf } from './model/lineage';
export { inFewestWords } from './referee/fewest-words';
export { startingValues, withoutRuledOut } from './referee/forms';
export { previewOf } from './referee/preview';
export { scenarioAgain } from './summary/again';
