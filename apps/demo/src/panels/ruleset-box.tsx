import type { ComponentChild } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Table } from '../table/table';

/** A closed select changes at every arrow key, so by keyboard the switch waits for Enter, and leaving the box drops it. */
export function RulesetBox({ table }: { table: Table }): ComponentChild {
  const [pending, setPending] = useState<string>();
  const box = useRef<HTMLSelectElement>(null);
  const isBrowsing = useRef(false);
  const { id } = table.chase.ruleset;
  // Undo can lead back to a ruleset that has been removed since.
  const listing = new Map([...table.registry.listing, table.chase.ruleset].map((one) => [one.id, one.name]));
  const settle = (wanted?: string): void => {
    setPending(undefined);
    // Until the switch has been made, the box shows the rules that are in play.
    if (box.current) box.current.value = id;
    if (wanted) void table.switchTo(wanted);
  };
  return (
    <div class="rules">
      <label for="ruleset">Ruleset</label>
      <select
        ref={box}
        id="ruleset"
        onBlur={() => settle()}
        value={pending ?? id}
        onKeyDown={(event) => {
          isBrowsing.current = event.key !== 'Enter';
          if (!pending || (event.key !== 'Enter' && event.key !== 'Escape')) return;
          event.preventDefault();
          settle(event.key === 'Enter' ? pending : undefined);
        }}
        onKeyUp={() => {
          isBrowsing.current = false;
        }}
        onPointerDown={() => {
          isBrowsing.current = false;
        }}
        onChange={({ currentTarget }) =>
          isBrowsing.current ? setPending(currentTarget.value) : settle(currentTarget.value)
        }
      >
        {[...listing].map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {pending && pending !== id && (
        <button
          type="button"
          class="primary"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => settle(pending)}
        >
          Switch
        </button>
      )}
    </div>
  );
}
