import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from './camera.ts';

interface CountFieldProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  onChange(value: number): void;
}

/** A whole number within limits. It may be empty while it is being typed, and a tick does not refill it. */
export function CountField({ label, value, min, max, onChange }: CountFieldProps): VNode {
  // A new object redraws the field, which undoes a key that did not change the number.
  const [{ isBlank }, setTyping] = useState({ isBlank: false });

  function type(text: string): void {
    const digits = text.replace(/\D/g, '');
    setTyping({ isBlank: digits === '' });
    onChange(clamp(Number(digits), min, max));
  }

  return (
    <input
      class="empires-count"
      inputMode="numeric"
      aria-label={label}
      value={isBlank ? '' : value}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => type(event.currentTarget.value)}
      onBlur={() => setTyping({ isBlank: false })}
    />
  );
}
