/**
 * Small helpers for showing a chase.
 * @module core/display
 */
export { messageOf } from './errors';
export { describeRecap } from './summary/describe-recap';
export { describeValue } from './text/describe';
export { describeChance, humanize } from './text/wording';
export { type Lane, lanesOf, routeOf, textTrack } from './view/text-track';
