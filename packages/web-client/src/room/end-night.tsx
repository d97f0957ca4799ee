import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { AskFirst } from './ask-first.tsx';
import { useRoomAction } from './use-room.ts';

export function EndNight({ room }: { room: Room }): VNode {
  const { t } = useTranslation();
  const { send, ...action } = useRoomAction(room);
  return (
    <AskFirst
      {...action}
      label={t('room.close.action')}
      question={t('room.close.question')}
      consequence={t('room.close.consequence')}
      confirm={t('room.close.confirm')}
      onConfirm={(done) => send('room.close', {}, done)}
    />
  );
}
