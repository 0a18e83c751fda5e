import type { PlainCheck, Ruleset } from '../../model/ruleset';
import type { Actor, Table } from '../../model/table';
import type { Difficulty, Skill } from '../../model/words';
import { clamp } from '../../rules/ranking';
import { rollDie } from '../../rules/rolling';
import { tally } from '../../rules/tally';

const SKILL_BONUSES: Readonly<Record<Skill, number>> = { novice: -3, competent: 0, expert: 3, ace: 6 };
const TARGETS: Readonly<Record<Difficulty, number>> = { easy: 6, normal: 10, hard: 14 };
const SIDES = 20;

/** For a ruleset that names no check of its own. It adds to its die, so that no sum is worded in the game's own unit. */
function standInCheck({ vehicle, crew, table }: Actor & { readonly table: Table }, difficulty: Difficulty): PlainCheck {
  const key = 'scene-check';
  const target = TARGETS[difficulty];
  const bonus = tally(vehicle, [{ key: 'scene-skill', value: SKILL_BONUSES[crew.skill] }], { crew, on: 'other' });
  return {
    chance: () => clamp((SIDES + 1 - Math.ceil(target - bonus.total)) / SIDES, 0, 1),
    roll() {
      const face = rollDie(table, { vehicle, crew, key, sides: SIDES, quiet: true });
      const value = face + bonus.total;
      table.check({ vehicle, crew, key, tally: bonus, faces: [face], value, target, success: value >= target });
      return value >= target;
    },
  };
}

export const plainCheck = (
  ruleset: Ruleset,
  actor: Actor & { readonly table: Table },
  difficulty: Difficulty,
): PlainCheck => ruleset.scenes?.check?.(actor, difficulty) ?? standInCheck(actor, difficulty);
