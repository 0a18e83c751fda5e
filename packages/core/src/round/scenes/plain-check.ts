import type { PlainCheck, Ruleset } from '../../model/ruleset';
import type { Actor, Table } from '../../model/table';
import type { Difficulty, Skill } from '../../model/words';
import { clamp } from '../../rules/ranking';
import { rollDie } from '../../rules/rolling';
import { tally } from '../../rules/tally';

const SKILL_TARGETS: Readonly<Record<Skill, number>> = { novice: 8, competent: 11, expert: 14, ace: 17 };
const DIFFICULTY_MODIFIERS: Readonly<Record<Difficulty, number>> = { easy: 4, normal: 0, hard: -4 };
const SIDES = 20;

/** For a ruleset that names no check of its own. */
function standInCheck({ vehicle, crew, table }: Actor & { readonly table: Table }, difficulty: Difficulty): PlainCheck {
  const terms = [
    { key: 'scene-skill', value: SKILL_TARGETS[crew.skill] },
    { key: 'scene-difficulty', value: DIFFICULTY_MODIFIERS[difficulty] },
  ];
  const target = tally(vehicle, terms, { crew, on: 'other' });
  return {
    chance: () => clamp(target.total / SIDES, 0, 1),
    roll() {
      const face = rollDie(table, { vehicle, crew, key: 'scene-check', sides: SIDES, tally: target });
      table.check({ vehicle, crew, key: 'scene-check', tally: target, faces: [face], success: face <= target.total });
      return face <= target.total;
    },
  };
}

export const plainCheck = (
  ruleset: Ruleset,
  actor: Actor & { readonly table: Table },
  difficulty: Difficulty,
): PlainCheck => ruleset.scenes?.check?.(actor, difficulty) ?? standInCheck(actor, difficulty);
