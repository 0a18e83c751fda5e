import type { Scenario, VehicleSpec } from '@chasekit/core';

/** A scenario's vehicles, with those that its cues and scene actions bring in. */
export function entrantsOf({ vehicles, script = [], actions = [] }: Scenario): VehicleSpec[] {
  const effects = actions.flatMap((action) => (typeof action === 'string' ? [] : [action.success, action.failure]));
  const edits = [...script, ...effects].flatMap((steps) => steps?.edits ?? []);
  return [...vehicles, ...edits.flatMap((edit) => (edit.type === 'add-vehicle' ? edit.vehicle : []))];
}
