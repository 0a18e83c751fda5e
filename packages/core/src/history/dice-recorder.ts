import { manualDice, scriptedDice } from '../dice/scripted';
import { drawSeed, SeededDice, seededDice } from '../dice/seeded';
import {
  type DiceRequest,
  type DiceSource,
  faultInFaces,
  isRewindable,
  type RewindableDice,
  type SavedDice,
} from '../dice/source';
import { ChaseError, isChaseError, messageOf } from '../errors';
import { type DiceMark, describeQuestion, type Entry } from './record';

/** A roll of a host's own source that was undone. It is handed out again if the same question comes back. */
type UndoneRoll = DiceRequest & {
  readonly type: 'roll';
  readonly round: number;
  readonly faces: readonly number[];
};

/** A chase's dice as a save holds them. */
export type DiceRecord = SavedDice & {
  readonly stream: number;
  readonly position: number;
  readonly undone?: readonly UndoneRoll[];
};

/** The rolls that came from the source, and not from a person. */
const drawnIn = (entries: readonly Entry[]): Omit<UndoneRoll, 'round'>[] =>
  entries.flatMap((entry) => {
    if (entry.type !== 'roll') return [];
    const { mark, drawn, ...roll } = entry;
    return (drawn || !mark) && !entry.skipped ? roll : [];
  });

/** Makes any source checked and rewindable. */
export class DiceRecorder {
  private readonly rewindable: RewindableDice | undefined;

  constructor(
    readonly source: DiceSource,
    public undone: readonly UndoneRoll[] = [],
  ) {
    if (typeof source?.roll !== 'function') {
      throw new ChaseError('invalid-input', 'dice must be a source with a roll method, such as seededDice(42).');
    }
    this.rewindable = isRewindable(source) ? source : undefined;
  }

  /** The saved source at its saved place. A `replacement` that is the same source again is wound to there too. */
  static restore(record: DiceRecord, replacement: DiceSource | undefined): DiceRecorder {
    const recorder = new DiceRecorder(replacement ?? sourceFrom(record), record.undone);
    if (recorder.rewindable && identityOf(recorder.rewindable.saved) === identityOf(record))
      recorder.seek([record.stream, record.position]);
    return recorder;
  }

  mark(): DiceMark {
    return [this.rewindable?.stream ?? 0, this.rewindable?.position ?? 0];
  }

  seek(mark: DiceMark): void {
    this.rewindable?.seek(mark[0], mark[1]);
  }

  /** Has the same dice come up again after an undo. */
  rewind(mark: DiceMark, removed: readonly Entry[], round: number): void {
    this.seek(mark);
    if (this.rewindable) return;
    this.undone = [...drawnIn(removed).map((roll) => ({ ...roll, round })), ...this.undone];
  }

  /** Goes forward again after an undo. The rolls that it brings back are no longer to come. */
  replay(mark: DiceMark, restored: readonly Entry[]): void {
    this.seek(mark);
    this.undone = this.undone.slice(drawnIn(restored).length);
  }

  /** Has dice come up that nobody has seen, given a number that was never used for this before. */
  shake(unique: number): void {
    this.seek([-unique, this.mark()[1]]);
    this.undone = [];
  }

  roll(request: DiceRequest, round: number): readonly number[] | undefined {
    const faces = this.takeUndone(request, round) ?? this.draw(request);
    if (faces === undefined) return undefined;
    const fault = faultInFaces(faces, request);
    if (fault) throw new ChaseError('dice-failed', `The dice source gave bad faces for "${request.key}": ${fault}.`);
    return this.rewindable ? faces : [...faces];
  }

  /** Rolls where a person has declined to. A source that has no dice of its own, as `manualDice` has none, gets fresh ones. */
  rollAnyway(request: DiceRequest, round: number): readonly number[] {
    return this.roll(request, round) ?? new SeededDice(drawSeed()).roll(request);
  }

  save(): DiceRecord {
    const [stream, position] = this.mark();
    const saved = this.rewindable?.saved ?? { type: 'host' };
    return { ...saved, stream, position, ...(this.undone.length > 0 && { undone: this.undone }) };
  }

  private draw(request: DiceRequest): readonly number[] | undefined {
    try {
      return this.source.roll(request);
    } catch (cause) {
      if (isChaseError(cause, 'chase-busy')) throw cause;
      throw new ChaseError('dice-failed', `The dice source failed on "${request.key}": ${messageOf(cause)}`, { cause });
    }
  }

  private takeUndone(request: DiceRequest, round: number): readonly number[] | undefined {
    if (this.undone.length === 0) return undefined;
    const match = this.undone.find(
      (roll) => roll.round === round && describeQuestion(roll) === describeQuestion({ type: 'roll', ...request }),
    );
    this.undone = this.undone.filter((roll) => roll !== match && roll.round >= round);
    return match?.faces;
  }
}

function identityOf(saved: SavedDice): string {
  if (saved.type === 'seeded') return `seed ${saved.seed}`;
  return saved.type === 'scripted' ? saved.faces.join() : saved.type;
}

function sourceFrom(saved: SavedDice): DiceSource {
  if (saved.type === 'seeded') return seededDice(saved.seed);
  if (saved.type === 'scripted') return scriptedDice(saved.faces);
  if (saved.type === 'manual') return manualDice();
  throw new ChaseError(
    'dice-required',
    'This chase used a dice source of the host’s own. Pass it again: loadChase(ruleset, save, { dice }).',
  );
}
