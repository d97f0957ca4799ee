import type { Room } from '@parlour/protocol';
import type { Translator } from '../i18n/translator.ts';

/** A room with no name goes by its host's. */
export function titleOf({ name, host }: Pick<Room, 'name' | 'host'>, { t, isolate }: Translator): string {
  return name || (host.name ? t('room.titleOfHost', { name: isolate(host.name) }) : t('room.title'));
}
