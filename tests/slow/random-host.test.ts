import { test } from 'vitest';
import { checkRandomHost } from '../random-host/host.fixture';

test('a host that mixes every feature at random loses nothing, over many chases', () =>
  checkRandomHost({ runs: 500, seed: 2 }));
