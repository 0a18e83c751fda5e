import { test } from 'vitest';
import { checkRandomHost } from './random-host/host.fixture';

test('a host that mixes every feature at random loses nothing', () => checkRandomHost({ runs: 25, seed: 1 }));
