import type { VehicleView } from '@chasekit/core';
import { describeChance } from '@chasekit/core/display';
import type { ComponentChild } from 'preact';
import { isListed, withoutVehicle, withVehicle } from '../table/seats';
import type { Table } from '../table/table';

function Toggle({
  table,
  vehicle,
  list,
  label,
}: {
  table: Table;
  vehicle: VehicleView;
  list: 'auto' | 'manual';
  label: string;
}): ComponentChild {
  const { vehicles } = table.chase.view;
  const listed = table.chase[list];
  const on = isListed(listed, vehicle);
  const toggled = on ? withoutVehicle(listed, vehicle, vehicles) : withVehicle(listed, vehicle);
  return (
    <label class="toggle">
      <input type="checkbox" checked={on} onChange={() => table.seat({ [list]: toggled })} />
      {label}
    </label>
  );
}

/** Who is aboard each vehicle, who plays it, and whose dice it rolls. */
export function Seats({ table }: { table: Table }): ComponentChild {
  return table.chase.view.vehicles.map((vehicle) => (
    <fieldset key={vehicle.id} class={`seat ${vehicle.side}`}>
      <legend>{vehicle.name}</legend>
      <p class="muted">
        {vehicle.crew
          .map(({ name, status, condition }) =>
            status === 'out' ? `${name} (out)` : `${name}${condition < 1 ? ` (${describeChance(condition)})` : ''}`,
          )
          .join(', ')}
      </p>
      <Toggle table={table} vehicle={vehicle} list="auto" label="Built-in driver" />
      <Toggle table={table} vehicle={vehicle} list="manual" label="Real dice" />
    </fieldset>
  ));
}
