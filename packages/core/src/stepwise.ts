/**
 * Long work in steps, for a host that wants to cancel it or share it out.
 * @module core/stepwise
 */
export { adviseStepwise } from './odds/advise';
export { balanceStepwise, type Measurements } from './odds/balance/balance';
export { type Batch, growingBatches } from './odds/batches';
