import { type CallKind, type ChoicePrompt, isChaseError, parseFaces, type RollPrompt } from '@chasekit/core';
import { describeChance } from '@chasekit/core/display';
import { adviseStepwise } from '@chasekit/core/stepwise';
import { bar, interval } from '../terminal/charts';
import { columns, print, tell, tellLines } from '../terminal/output';
import { printTrack } from '../terminal/story';
import { UsageError } from '../usage-error';
import { type Action, BACK, Escaped, pickAction } from './dialog';
import { assignSeats, callForProcedure, overrule, switchRules } from './referee-menu';
import type { PlaySession } from './session';

const undo = (session: PlaySession, reroll = false): Action => ({
  label: reroll ? 'Undo, with fresh dice' : 'Undo',
  disabled: !session.chase.canUndo,
  run: () => session.undo({ reroll }),
});

/** Offered only while there is something to redo, which is seldom. */
const redo = (session: PlaySession): Action[] =>
  session.chase.canRedo ? [{ label: 'Redo', run: () => session.redo() }] : [];

function leave(session: PlaySession): void {
  session.isOver = true;
}

/** Someone who asked for every step to be saved does not leave unsaved steps behind by accident. */
async function quit(session: PlaySession): Promise<void> {
  if (!session.file.isBehind) return leave(session);
  await pickAction(session.dialog, 'The last steps could not be saved', [
    { label: 'Save somewhere else and quit', run: async () => (await save(session)) && leave(session) },
    { label: 'Quit without saving', run: () => leave(session) },
    BACK,
  ]);
}

async function save({ chase, dialog, file }: PlaySession): Promise<boolean> {
  const path = (await dialog.text('Save as', file.suggestion(chase))).trim();
  if (path === '') return false;
  file.write(chase, path);
  tell(`Saved. ${file.resumeHint(path)}`);
  return true;
}

function more(session: PlaySession): Promise<void> {
  const { chase, dialog, file } = session;
  const waitingForDice = chase.prompt?.type === 'roll';
  const refereeOnly = { disabled: waitingForDice, hint: waitingForDice ? 'give the dice first' : undefined };
  return pickAction(dialog, 'More', [
    { label: 'Overrule…', ...refereeOnly, run: () => overrule(session) },
    { label: 'Call for a check, damage or another procedure…', ...refereeOnly, run: () => callForProcedure(session) },
    { label: 'Switch rules…', run: () => switchRules(session) },
    { label: 'Show the track', run: () => printTrack(chase.view) },
    { label: 'Who rolls real dice…', run: () => assignSeats(session, 'manual', 'Real dice (space ticks)') },
    {
      label: 'Whom the built-in driver plays…',
      run: () => assignSeats(session, 'auto', 'Built-in driver (space ticks)'),
    },
    undo(session, true),
    ...redo(session),
    { label: 'Save', run: () => save(session) },
    { label: 'Save and quit', run: async () => (await save(session)) && leave(session) },
    { label: file.savesEveryStep ? 'Quit' : 'Quit without saving', run: () => quit(session) },
    BACK,
  ]);
}

async function printAdvice(session: PlaySession, { options }: ChoicePrompt): Promise<void> {
  const ranked = (await session.work('Simulating', adviseStepwise(session.chase)))?.sort(
    (one, other) => other.chance - one.chance,
  );
  const rows = ranked?.map((advice) => [
    bar(advice.chance, 16),
    `${describeChance(advice.chance).padStart(4)} ${interval(advice)}`,
    `${options.find(({ id }) => id === advice.option)?.text}${advice.recommended ? '  ← recommended' : ''}`,
  ]);
  if (rows)
    print('', `The chance that this side wins the chase, from ${ranked?.[0]?.runs} chases each:`, ...columns(rows));
}

const CALL_HINTS: Readonly<Record<CallKind, string>> = {
  total: 'the total',
  successes: 'the successes',
  ones: 'the 1s',
};

/** The ways to give some dice. A single die's total is only its face. */
function waysToGive({ cards, count, accepts: [call] }: RollPrompt): string {
  if (cards) return 'its name';
  const faces = count === 1 ? 'the face' : 'the faces';
  return call && (count > 1 || call !== 'total') ? `${faces}, or =N for ${CALL_HINTS[call]}` : faces;
}

async function askForDice(session: PlaySession, prompt: RollPrompt): Promise<void> {
  const question = prompt.text.endsWith('?') ? prompt.text : `${prompt.text}.`;
  const typed = await session.dialog.text(`${question} Type ${waysToGive(prompt)}, or "roll", "undo" or "more"`);
  const word = typed.trim().toLowerCase();
  if (word === 'undo') session.undo();
  else if (word === 'more') await more(session);
  else session.took(session.chase.answer(word === 'roll' ? { roll: true } : { faces: parseFaces(typed, prompt) }));
}

function ask(session: PlaySession): Promise<void> {
  const { chase, dialog } = session;
  const { prompt } = chase;
  const others = [
    undo(session),
    ...redo(session),
    { label: 'More…', hint: 'overrule, switch rules, save, quit', run: () => more(session) },
  ];
  if (!prompt) {
    return pickAction(dialog, 'The chase is over', [
      { label: 'Quit', run: () => quit(session) },
      undo(session),
      ...redo(session),
      { label: 'Mend, heal or overrule…', run: () => overrule(session) },
      { label: 'Call for a repair or another procedure…', run: () => callForProcedure(session) },
      { label: 'Save', run: () => save(session) },
    ]);
  }
  if (prompt.type === 'roll') return askForDice(session, prompt);
  if (prompt.type === 'round')
    return pickAction(dialog, prompt.text, [
      { label: 'Play it', run: () => session.took(chase.answer({})) },
      ...others,
    ]);
  const options = prompt.options.map(({ id, text, help, chance, blocked }) => ({
    id,
    label: chance === undefined ? text : `${text} (${describeChance(chance)})`,
    hint: blocked ?? help,
    disabled: blocked !== undefined,
    async run(): Promise<void> {
      const tried =
        id === 'improvise' ? (await dialog.text('What is tried? (for the log, or leave it blank)')).trim() : '';
      session.took(chase.answer({ option: id, text: tried }));
    },
  }));
  const advice = { label: 'Advice', hint: 'simulates each option', run: () => printAdvice(session, prompt) };
  return pickAction(dialog, prompt.text, [...options, advice, ...others], chase.suggest().option);
}

export async function playOn(session: PlaySession): Promise<void> {
  while (!session.isOver) {
    try {
      await ask(session);
    } catch (error) {
      if (error instanceof Escaped) continue;
      if (!isChaseError(error) && !(error instanceof UsageError)) throw error;
      tellLines(error.message);
    }
  }
}
