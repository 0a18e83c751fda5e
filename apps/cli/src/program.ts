import { LIMITS } from '@chasekit/core';
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../package.json';
import { commaList } from './comma-list';
import { balance } from './commands/balance';
import { calc } from './commands/calc';
import { scaffold } from './commands/new';
import { compare, odds } from './commands/odds';
import { printSchema, rulesets } from './commands/rulesets';
import { run } from './commands/run';
import { validate } from './commands/validate';
import { safeLines } from './terminal/output';

const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

const wholeNumber =
  (least: number, most: number) =>
  (typed: string): number => {
    const number = /^\d+$|^\d{1,3}([,_]\d{3})+$/.test(typed) ? Number(typed.replace(/[,_]/g, '')) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most.toLocaleString('en')}.`);
  };

function percentage(typed: string): number {
  const number = Number(/^(\d+(?:\.\d+)?)\s*%?$/.exec(typed)?.[1]);
  // 0.65 is more likely a share than two thirds of a point.
  if (number === 0 || (number >= 1 && number <= 100)) return number;
  throw new InvalidArgumentError('Give a percentage from 0 to 100, such as 65, and not a share such as 0.65.');
}

const withPlugins = (command: Command): Command =>
  command
    .option('--plugin <path-or-package>', 'load a ruleset of someone else’s, which runs its code (repeatable)', collect)
    .option('--seed <seed>', 'a number or text that fixes the dice');

const withRuleset = (command: Command): Command =>
  withPlugins(command).option('--ruleset <id>', 'the rules to use; a file for other rules is converted');

const withVehicles = (command: Command): Command =>
  command
    .option(
      '--quarry <kind[:skill][:weapon]>',
      'a fleeing vehicle such as van:expert, in place of a file (repeatable)',
      collect,
    )
    .option('--pursuer <kind[:skill][:weapon]>', 'a chasing vehicle, in place of a file (repeatable)', collect)
    .option('--gap <gap>', 'close, medium, far, or a number in the ruleset’s unit');

const withJson = (command: Command): Command => command.option('--json', 'print JSON');

const EXAMPLES = `
Examples:
  chasekit run --quarry van:expert --pursuer family-car --pursuer motorcycle --gap close
  chasekit play tonight.yaml --auto pursuers --manual quarries
  chasekit compare tonight.yaml
  chasekit balance tonight.yaml --escape 65

New to chasekit? Start with docs/tutorials/referee.md, in its repository.`;

export function buildProgram(): Command {
  const program = new Command('chasekit')
    .description(
      'Runs tabletop-RPG vehicle chases. A file is a scenario, which says how a chase starts, or a saved chase.',
    )
    .version(version)
    .exitOverride()
    .configureOutput({ writeErr: (text) => process.stderr.write(safeLines(text)) })
    .addHelpText('after', EXAMPLES);
  const command = (usage: string, description: string): Command => program.command(usage).description(description);
  const chaseCommand = (name: string, description: string): Command =>
    withVehicles(withRuleset(command(`${name} [file]`, description)));
  const oddsCommand = (name: string, description: string): Command =>
    withJson(chaseCommand(name, description)).option(
      '--runs <n>',
      'how many chases to play',
      wholeNumber(1, LIMITS.runs),
      10_000,
    );

  withJson(chaseCommand('run', 'watch a whole chase, with the computer making every choice'))
    .addOption(new Option('--side <side>', 'show only what that side’s players may see').choices(['quarry', 'pursuer']))
    .action(run);
  chaseCommand('play', 'play a scenario or resume a save, a choice at a time')
    .option('--auto <ids>', 'whom the computer plays: quarries (who flee), pursuers, all, or ids with commas')
    .option('--manual [ids]', 'who rolls real dice: as for --auto, and all if none is named')
    .option('--save <file>', 'save here after every step; it must not hold anything else')
    // The prompt and property-testing libraries are slow to load, so only their own commands do.
    .action(async (file, flags) => (await import('./commands/play')).play(file, flags));
  oddsCommand('odds', 'simulate a chase, and chart how it ends').action(odds);
  oddsCommand('compare', 'simulate the same chase under every ruleset').action(compare);
  withJson(chaseCommand('balance', 'offer changes to a scenario that give the odds that you want'))
    .option('--escape <percent>', 'how often the quarry should get away', percentage)
    .addOption(
      new Option('--caught <percent>', 'or else how often it should be caught')
        .argParser(percentage)
        .conflicts('escape'),
    )
    .option(
      '--change <dials>',
      'what may change, with commas: goal, gap, skill, modifier, number or kind (default: all but kind)',
      commaList,
    )
    .option('--keep <ids>', 'vehicles to leave alone, with commas', commaList)
    .option('--write <file>', 'write the first offer to a new file')
    .option('--pick <n>', 'write that offer instead', wholeNumber(1, 3))
    .action(balance);
  withJson(withRuleset(command('playtest [id-or-scenarios...]', 'look for what makes a ruleset a poor game')))
    .option('--runs <n>', 'chases for each thing that it tries (default: 500)', wholeNumber(1, 1_000_000))
    .action(async (words, flags) => (await import('./commands/playtest')).playtest(words, flags));
  withRuleset(command('schema [id]', 'print the JSON Schema of a ruleset’s scenarios, for an editor')).action(
    printSchema,
  );
  withJson(
    withRuleset(command('rulesets [id]', 'list the rulesets, or what one has: actions, vehicles, stats and rules')),
  )
    .option('--sheet', 'print only the actions, as a sheet for players')
    .action(rulesets);
  withJson(
    withVehicles(
      withPlugins(
        command(
          'calc <id> [procedure] [field=value...]',
          'work out one rule on its own, such as damage, or list those that can be',
        ),
      ),
    ),
  )
    .option('--scenario <file>', 'the vehicles to use, in place of two family cars')
    .allowUnknownOption()
    .action(calc);
  withJson(withRuleset(command('validate <file>', 'check a scenario or a save'))).action(validate);
  command('new <name>', 'write a small ruleset package in ./NAME').action(scaffold);
  withJson(command('check <plugin>', 'test a ruleset of your own against the laws that every ruleset must keep'))
    .option('--runs <n>', 'generated chases for each law', wholeNumber(1, 100_000))
    .option('--seed <n>', 'a whole number that fixes the generated chases', wholeNumber(0, 2 ** 31 - 1))
    .action(async (plugin, flags) => (await import('./commands/check')).check(plugin, flags));
  return program;
}
