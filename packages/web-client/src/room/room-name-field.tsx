import type { ComponentChildren, VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';

interface RoomNameFieldProps {
  readonly name: string;
  /** Goes beside the box. */
  readonly children?: ComponentChildren;
  onInput(name: string): void;
}

export function RoomNameField({ name, children, onInput }: RoomNameFieldProps): VNode {
  const { t } = useTranslation();
  return (
    <div class="field">
      <label for="room-name">{t('room.name')}</label>
      <div class="field-row">
        <input
          id="room-name"
          type="text"
          dir="auto"
          autocomplete="off"
          maxLength={60}
          value={name}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
        {children}
      </div>
    </div>
  );
}
