import { type Ruleset, rulesetFromModule } from '@chasekit/core';
import { messageOf } from '@chasekit/core/display';
import { lawsAfresh } from '@chasekit/testkit';
import { importPlugin } from '../loading/plugins';
import { colors, print, printJson, safe } from '../terminal/output';

export async function check(plugin: string, flags: { runs?: number; seed?: number; json?: boolean }): Promise<void> {
  const load = async (): Promise<Ruleset> =>
    rulesetFromModule(await importPlugin(plugin, { afresh: true }), `The plugin "${plugin}"`);
  const ruleset = await load();
  const results: { law: string; failure?: string }[] = [];
  for (const { name, check } of await lawsAfresh(load, flags)) {
    try {
      check();
      results.push({ law: name });
      if (!flags.json) print(`${colors.green('✓')} ${name}`);
    } catch (error) {
      const failure = messageOf(error);
      const [cause = '', ...details] = failure.split('\n');
      // A rule that throws breaks every law, and one account of it is enough.
      const repeated = results.some((result) => result.failure?.startsWith(cause));
      results.push({ law: name, failure });
      const lines = repeated ? ['For the same cause as above.'] : [cause, ...details];
      if (!flags.json) print(`${colors.red('✗')} ${name}`, ...lines.map((line) => `    ${safe(line)}`));
    }
  }
  const failed = results.filter(({ failure }) => failure).length;
  if (flags.json) printJson({ ruleset: ruleset.id, results });
  else print('', safe(`${ruleset.name}: ${results.length - failed} laws hold, ${failed} broken.`));
  if (failed > 0) process.exitCode = 1;
}
