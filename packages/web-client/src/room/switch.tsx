import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface SwitchProps {
  readonly label: string;
  readonly hint: string;
  readonly on: boolean;
  onChange(on: boolean): void;
}

/** A button, since it shows what the server has stored and not what was pressed. */
export function Switch({ label, hint, on, onChange }: SwitchProps): VNode {
  const id = useId();
  return (
    <div class="room-switch">
      <label for={id}>{label}</label>
      <button
        id={id}
        type="button"
        role="switch"
        aria-checked={on}
        aria-describedby={`${id}-hint`}
        onClick={() => onChange(!on)}
      />
      <p class="hint" id={`${id}-hint`}>
        {hint}
      </p>
    </div>
  );
}
