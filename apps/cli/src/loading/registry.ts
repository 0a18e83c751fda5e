import { type Ruleset, rulesetFromModule } from '@chasekit/core';
import { messageOf } from '@chasekit/core/display';
import { nearestName, readsFilesOf, toRulesetId } from '@chasekit/core/forms';
import { tell } from '../terminal/output';
import { UsageError } from '../usage-error';
import { BUILT_IN } from './built-in';
import { importPackage, importPlugin, installedIds, PACKAGE_PREFIX } from './plugins';

/** Every ruleset within reach: the user's `--plugin`s, those that ship, and those that the project has installed. */
export class RulesetRegistry {
  private constructor(private readonly plugins: ReadonlyMap<string, Ruleset>) {}

  static async open(pluginNames: readonly string[] = []): Promise<RulesetRegistry> {
    const plugins = new Map<string, Ruleset>();
    for (const name of new Set(pluginNames)) {
      const ruleset = rulesetFromModule(await importPlugin(name), `The plugin "${name}"`, [
        ...BUILT_IN.keys(),
        ...plugins.keys(),
      ]);
      plugins.set(ruleset.id, ruleset);
    }
    return new RulesetRegistry(plugins);
  }

  get ids(): string[] {
    return [...new Set([...this.plugins.keys(), ...BUILT_IN.keys(), ...installedIds()])];
  }

  /** With no id, the first plugin or else the first that ships. An id is only ever looked up, never used as a path. */
  async get(typed: string | undefined): Promise<Ruleset> {
    const { ids } = this;
    const id = toRulesetId(typed ?? ids[0] ?? '');
    if (!ids.includes(id)) {
      const remedy = `For another, pass --plugin, or install its ${PACKAGE_PREFIX}* package.`;
      throw new UsageError(
        `There is no ruleset ${JSON.stringify(typed?.slice(0, 60))}; ${nearestName(id, ids)}. ${remedy}`,
      );
    }
    const builtIn = BUILT_IN.get(id);
    return this.plugins.get(id) ?? (builtIn ? rulesetFromModule(await builtIn(), id) : this.installed(id));
  }

  /** The ruleset for a file that names an id. House rules that the user has passed come before what they extend. */
  async readerOf(id: string): Promise<Ruleset> {
    return [...this.plugins.values()].find((plugin) => readsFilesOf(plugin, id)) ?? this.get(id);
  }

  /** Those of some ids that are within reach and load. A chase can do without the rulesets that it has left. */
  async thoseOf(ids: readonly string[]): Promise<Ruleset[]> {
    const loaded = await Promise.allSettled(ids.map((id) => this.get(id)));
    return loaded.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  }

  /** One broken package does not hide the rest. */
  async all(): Promise<Ruleset[]> {
    for (const id of installedIds().filter((id) => BUILT_IN.has(id))) {
      tell(`The package ${PACKAGE_PREFIX}${id} is passed over: a ruleset that ships already has the id "${id}".`);
    }
    const rulesets: Ruleset[] = [];
    for (const id of this.ids) {
      try {
        rulesets.push(await this.get(id));
      } catch (error) {
        tell(messageOf(error));
      }
    }
    return rulesets;
  }

  private async installed(id: string): Promise<Ruleset> {
    const name = `${PACKAGE_PREFIX}${id}`;
    const ruleset = rulesetFromModule(await importPackage(name), `The package ${name}`, BUILT_IN.keys());
    if (ruleset.id === id) return ruleset;
    throw new UsageError(`The package ${name} has the id "${ruleset.id}", not "${id}". Load it with --plugin ${name}.`);
  }
}
