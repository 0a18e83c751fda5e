import type { ChaseState, Pursuer, Quarry, Vehicle } from '../model/state';

/** A quarry and its pursuers, by their places among the vehicles. */
interface Pack {
  readonly id: string;
  readonly quarry: number;
  readonly pursuers: number[];
}

const NOBODY: Pack = { id: '', quarry: -1, pursuers: [] };

function packsIn(vehicles: readonly Vehicle[]): Map<string, Pack> {
  const packs = new Map<string, Pack>();
  vehicles.forEach(({ id, side }, quarry) => void (side === 'quarry' && packs.set(id, { id, quarry, pursuers: [] })));
  vehicles.forEach(({ follows = '' }, place) => void packs.get(follows)?.pursuers.push(place));
  return packs;
}

/** Who follows whom in a draft. It keeps a round's cost in step with the number of vehicles. */
export class Roster {
  private readonly vehicles: Vehicle[];
  private readonly packsById: ReadonlyMap<string, Pack>;
  /** Every simulated round goes through these, by index: iterators and callbacks are measurably slower. */
  private readonly packs: readonly Pack[];
  /** Rules ask about one pack many times in a row. */
  private latest: Pack | undefined;

  constructor({ vehicles }: ChaseState) {
    this.vehicles = vehicles.slice();
    this.packsById = packsIn(vehicles);
    this.packs = [...this.packsById.values()];
  }

  /** Becomes the roster of a copy of its first state. */
  moveTo({ vehicles }: ChaseState): this {
    for (let place = 0, vehicle = vehicles[0]; vehicle; vehicle = vehicles[++place]) this.vehicles[place] = vehicle;
    return this;
  }

  quarryOf({ id, follows }: Pursuer): Quarry {
    const quarry = this.vehicles[this.packOf(follows).quarry];
    if (quarry?.side !== 'quarry') throw new Error(`"${id}" follows no quarry`);
    return quarry;
  }

  pursuersOf({ id }: Quarry): Pursuer[] {
    const running: Pursuer[] = [];
    for (const place of this.packOf(id).pursuers) {
      const pursuer = this.vehicles[place];
      if (pursuer?.side === 'pursuer' && pursuer.status === 'running') running.push(pursuer);
    }
    return running;
  }

  opponentsOf(vehicle: Vehicle): Vehicle[] {
    if (vehicle.side === 'quarry') return this.pursuersOf(vehicle);
    const quarry = this.quarryOf(vehicle);
    return quarry.status === 'running' ? [quarry] : [];
  }

  isActive(vehicle: Vehicle): boolean {
    if (vehicle.status !== 'running') return false;
    if (vehicle.side === 'pursuer') return this.quarryOf(vehicle).status === 'running';
    return this.isFollowed(this.packOf(vehicle.id));
  }

  /** Whether any vehicle has somebody left to chase or flee. */
  get isChasing(): boolean {
    return this.packs.some((pack) => this.isRunning(pack.quarry) && this.isFollowed(pack));
  }

  letUnfollowedEscape(): void {
    const { packs } = this;
    for (let place = 0; place < packs.length; place++) {
      const pack = packs[place] ?? NOBODY;
      const quarry = this.vehicles[pack.quarry];
      if (quarry?.status === 'running' && !this.isFollowed(pack)) quarry.status = 'escaped';
    }
  }

  assertUnchanged({ vehicles }: ChaseState): void {
    if (vehicles.length !== this.vehicles.length) throw new Error('it added or removed a vehicle');
    for (let place = 0; place < vehicles.length; place++)
      if (vehicles[place] !== this.vehicles[place]) throw new Error('it reordered or replaced a vehicle');
  }

  private isRunning(place: number): boolean {
    return this.vehicles[place]?.status === 'running';
  }

  private isFollowed({ pursuers }: Pack): boolean {
    for (let next = 0; next < pursuers.length; next++) if (this.isRunning(pursuers[next] ?? -1)) return true;
    return false;
  }

  private packOf(quarryId: string): Pack {
    if (this.latest?.id !== quarryId) this.latest = this.packsById.get(quarryId);
    return this.latest ?? NOBODY;
  }
}
