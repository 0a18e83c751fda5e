import { isChaseError, type Ruleset } from '@chasekit/core';
import { messageOf } from '@chasekit/core/display';
import fc from 'fast-check';
import { boundsHold } from './laws/bounds';
import { cachesChangeNothing, coldEndings } from './laws/caches';
import { chancesAreTrue } from './laws/chances';
import { gapsSurvive } from './laws/gaps';
import type { PlayLaw } from './laws/law';
import { withNamedHooks } from './laws/named-hooks';
import { chasesAreDecided, everyWordIsStatted } from './laws/portability';
import { insistWorded, optionsAreHonest, readEverything, sidesReadWell } from './laws/prompts';
import { chaseRepeats, savingChangesNothing, simulationAgrees, undoRestores } from './laws/replay';
import { secretsKeep } from './laws/secrets';
import { invariantsHold, modifiersShow, rosterStaysWhole, stateStaysValid, termsAddUp } from './laws/state';
import { play, playthroughs } from './playthrough';

/** One law, bound to a ruleset. */
export interface Law {
  readonly name: string;
  /** Throws if the law is broken, with the cause, the smallest chase found and the seed. */
  readonly check: () => void;
}

/** How hard to look. */
export interface LawOptions {
  /** Generated chases for each law: 25 unless given. */
  readonly runs?: number | undefined;
  /** 1 unless given, so that a test run is the same every time. */
  readonly seed?: number | undefined;
}

const RUNS = 25;
const SEED = 1;

const PLAY_LAWS: Readonly<Record<string, PlayLaw>> = {
  'every chase ends': (ruleset, playthrough) => void play(ruleset, playthrough),
  'the ruleset’s invariants hold at every prompt': invariantsHold,
  'the state stays valid JSON that fits its schemas': stateStaysValid,
  'no vehicle is lost, doubled or acts after it is out': rosterStaysWhole,
  'the terms of a check add up': termsAddUp,
  'a referee’s modifier shows in every check': modifiersShow,
  'every open option is accepted and every blocked one refused': optionsAreHonest,
  'a stat at its bound stays within it': boundsHold,
  'a side’s view gives nothing of the other away': secretsKeep,
  'a side’s text has no holes': sidesReadWell,
  'the same inputs give the same chase': chaseRepeats,
  'a save and load at any prompt changes nothing': savingChangesNothing,
  'undo restores the chase': undoRestores,
  'simulation agrees with play': simulationAgrees,
};

/** A failing chase may take seconds to play, so shrinking stops after this long and reports the best so far. */
const SHRINKING_MS = 3_000;

function checkPlayLaw(ruleset: Ruleset, law: PlayLaw, runs: number, seed: number): void {
  let failedAt: number | undefined;
  const property = fc.property(playthroughs(ruleset), (playthrough) => {
    if (failedAt !== undefined && Date.now() - failedAt > SHRINKING_MS) return;
    try {
      law(ruleset, playthrough);
    } catch (error) {
      failedAt ??= Date.now();
      throw error;
    }
  });
  const { failed, counterexample, errorInstance, numShrinks } = fc.check(property, { numRuns: runs, seed });
  if (!failed) return;
  const smallest = `The smallest failing chase, after ${numShrinks} shrinks: ${JSON.stringify(counterexample?.[0])}`;
  throw new Error(`${messageOf(errorInstance)}\n${smallest}\nTo see it again, use seed ${seed} with ${runs} runs.`, {
    cause: errorInstance,
  });
}

function everythingHasText(ruleset: Ruleset, runs: number, seed: number): void {
  const asked: string[] = [];
  checkPlayLaw(ruleset, (_, playthrough) => asked.push(...readEverything(ruleset, playthrough)), runs, seed);
  insistWorded(ruleset, asked);
}

function lawsOf(ruleset: Ruleset, { runs = RUNS, seed = SEED }: LawOptions, cold?: readonly string[]): Law[] {
  const playLaws = Object.entries(PLAY_LAWS).map(([name, law]) => [
    name,
    (ruleset: Ruleset) => checkPlayLaw(ruleset, law, runs, seed),
  ]);
  const checks: Record<string, (ruleset: Ruleset) => void> = {
    'every kind, skill, weapon, gap and model can be statted': everyWordIsStatted,
    'most chases are decided before the round limit': (ruleset) => chasesAreDecided(ruleset, seed),
    'a gap that is edited, added or switched to survives the next round': (ruleset) => gapsSurvive(ruleset, seed),
    'the chances shown are true': chancesAreTrue,
    'every event, prompt and option has text': (ruleset) => everythingHasText(ruleset, runs, seed),
    ...Object.fromEntries(playLaws),
    'a seed gives the same chase in a fresh process and after other chases': (ruleset) =>
      cachesChangeNothing(ruleset, runs, seed, cold),
  };
  return Object.entries(checks).map(([name, law]) => ({ name, check: () => checkNamingHooks(ruleset, law) }));
}

/** If the ruleset's own code has thrown, the law is tried once more in a way that shows where. */
function checkNamingHooks(ruleset: Ruleset, law: (ruleset: Ruleset) => void): void {
  try {
    law(ruleset);
  } catch (error) {
    if (isCausedByRuleset(error)) law(withNamedHooks(ruleset));
    throw error;
  }
}

const isCausedByRuleset = (error: unknown): boolean =>
  isChaseError(error, 'ruleset-failed') || (error instanceof Error && isCausedByRuleset(error.cause));

/**
 * The laws that every ruleset must obey, for any test runner:
 * `for (const law of laws(ruleset)) test(law.name, law.check);`
 */
export const laws = (ruleset: Ruleset, options: LawOptions = {}): Law[] => lawsOf(ruleset, options);

/**
 * The same laws, for a ruleset that `load` can load anew each time. `laws` imitates a fresh process by emptying the
 * caches that `cached` and `memo` have made. This also gets past anything else that the ruleset's module keeps.
 */
export async function lawsAfresh(load: () => Promise<Ruleset>, options: LawOptions = {}): Promise<Law[]> {
  // A ruleset that fails here fails in the law too, which then says why.
  const cold = await coldEndings(load, options.runs ?? RUNS, options.seed ?? SEED).catch(() => undefined);
  return lawsOf(await load(), options, cold);
}
