import { statSync } from 'node:fs';
import { commaList } from '../comma-list';
import { chaseFrom, type Flags, openSource } from '../loading/source';
import { Interrupted, terminalDialog } from '../play/dialog';
import { playOn } from '../play/loop';
import { SaveFile } from '../play/save-file';
import { PlaySession } from '../play/session';
import { printEvents, printHeading } from '../terminal/story';
import { UsageError } from '../usage-error';

interface PlayFlags extends Flags {
  readonly save?: string;
  readonly auto?: string;
  readonly manual?: string | true;
}

const seatsIn = (typed: string | true): string[] => (typed === true ? ['all'] : commaList(typed));

/** `--manual` takes the next word if there is one, so in `play --manual FILE` it has taken the file. */
function withFileFreed(path: string | undefined, flags: PlayFlags): [string | undefined, PlayFlags] {
  const { manual } = flags;
  const isFile =
    typeof manual === 'string' &&
    (statSync(manual, { throwIfNoEntry: false })?.isFile() || /\.(ya?ml|json)$/i.test(manual));
  return path === undefined && isFile ? [manual, { ...flags, manual: true }] : [path, flags];
}

export async function play(givenPath: string | undefined, givenFlags: PlayFlags): Promise<void> {
  const [path, flags] = withFileFreed(givenPath, givenFlags);
  const source = await openSource(path, flags);
  const chase = chaseFrom(source);
  const original =
    source.chase && path !== undefined
      ? {
          path,
          bytes: source.saved.bytes,
          holdsMore: source.saved.rulesetId !== chase.ruleset.id || chase.notes.length > 0,
        }
      : undefined;
  const file = new SaveFile(chase, original, flags.save, flags.plugin);
  chase.control({
    ...(flags.auto && { auto: seatsIn(flags.auto) }),
    ...(flags.manual && { manual: seatsIn(flags.manual) }),
  });
  if (!process.stdin.isTTY)
    throw new UsageError('chasekit play needs a terminal to ask its questions in. Without one, use chasekit run.');
  file.afterStep(chase);

  printHeading(chase);
  printEvents(
    chase.log.filter(({ round }) => round === chase.state.round),
    (event) => chase.text(event),
  );
  const session = new PlaySession(chase, terminalDialog, source.registry, file);
  // However the process ends, by Ctrl-C, a closed terminal or a fault, the chase is kept unless the user said not to.
  const keep = (): void => file.rescue(session.chase);
  process.once('exit', keep);
  for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));
  process.on('SIGINT', () => session.cancelWork() || process.exit(130));
  try {
    await playOn(session);
    process.off('exit', keep);
    if (file.isBehind) throw new UsageError('The last steps were not saved. Any earlier save is as it was.');
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    process.exitCode = 130;
  } finally {
    process.stdin.destroy();
  }
}
