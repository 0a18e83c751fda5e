/** @module testkit */

export {
  assertCalibrated,
  type Calibration,
  type CalibrationOptions,
  calibrateChances,
  nextCheckSucceeded,
  type Trial,
} from './calibration';
export { duel } from './duel';
export { type Law, type LawOptions, laws, lawsAfresh } from './laws';
export type { Finding, MatchupResult } from './playtest/findings';
export { type Playtest, type PlaytestOptions, planPlaytest, playtest } from './playtest/playtest';
export { describePlaytest } from './playtest/report';
export { type Observer, type Playthrough, play, playthroughs, type Step, take } from './playthrough';
export { scenarios } from './scenarios';
export { checksIn, optionIn, playScript, runScript, type Script, vehicleIn } from './scripted';
