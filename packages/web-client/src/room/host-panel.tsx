import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LevelChoice } from '../bots/level-choice.tsx';
import { useBotLevel } from '../bots/levels.ts';
import { useBotAccounts } from '../bots/use-bot-accounts.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { AskFirst } from './ask-first.tsx';
import { EndNight } from './end-night.tsx';
import { runningContest } from './membership.ts';
import { People } from './people.tsx';
import { RoomNameField } from './room-name-field.tsx';
import { RoundButtons } from './round-buttons.tsx';
import { Switch } from './switch.tsx';
import { useRoomAction } from './use-room.ts';
import './room.css';

const settings = [
  { name: 'manualRounds', label: 'room.set.manualRounds', hint: 'room.set.manualRoundsHint' },
  { name: 'locked', label: 'room.set.locked', hint: 'room.set.lockedHint' },
  { name: 'codeHidden', label: 'room.hideCode', hint: 'room.set.codeHiddenHint' },
  { name: 'chat', label: 'room.set.chat', hint: 'room.set.chatHint' },
  { name: 'wordFilter', label: 'room.set.wordFilter', hint: 'room.set.wordFilterHint' },
] as const;
const botSetting = { name: 'botAccounts', label: 'bots.allow', hint: 'bots.allowHint' } as const;

interface HostPanelProps {
  readonly room: Room;
  /** The page behind it has no list of its own. */
  readonly listsPeople: boolean;
  onDone(): void;
}

export function HostPanel({ room, listsPeople, onDone }: HostPanelProps): VNode {
  const { t } = useTranslation();
  const { send, ...ending } = useRoomAction(room);
  const contest = runningContest(room);
  const hasBots = useBotAccounts();
  return (
    <>
      {contest && (
        <div class="room-part">
          <RoundButtons room={room} contest={contest} />
          <AskFirst
            {...ending}
            label={t('room.endContest.action')}
            question={t('room.endContest.question')}
            consequence={t('room.endContest.consequence')}
            confirm={t('room.endContest.confirm')}
            onConfirm={() => send('room.endContest', { contestId: contest.id }, onDone)}
          />
        </div>
      )}
      <div class="room-part">
        {[...settings, ...(hasBots ? [botSetting] : [])].map((setting) => (
          <Setting key={setting.name} room={room} {...setting} />
        ))}
      </div>
      <Bots room={room} />
      {listsPeople && (
        <div class="room-part">
          <People room={room} />
        </div>
      )}
      <Rename room={room} />
      <EndNight room={room} />
    </>
  );
}

function Setting({ room, name, label, hint }: { room: Room } & ((typeof settings)[number] | typeof botSetting)): VNode {
  const { t } = useTranslation();
  const { error, send } = useRoomAction(room);
  return (
    <>
      <Switch label={t(label)} hint={t(hint)} on={room[name]} onChange={(on) => send('room.set', { [name]: on })} />
      <ErrorLine error={error} />
    </>
  );
}

function Bots({ room }: { room: Room }): VNode {
  const { t } = useTranslation();
  const { busy, error, send } = useRoomAction(room);
  const [level, setLevel] = useBotLevel();
  return (
    <div class="room-part">
      <LevelChoice value={level} onChange={setLevel} />
      <button type="button" class="button" aria-disabled={busy} onClick={() => send('room.addBot', { level })}>
        {t('room.host.addBot')}
      </button>
      <p class="hint" role="status">
        {t('room.host.bots', { count: room.members.filter(({ player }) => player.kind === 'bot').length })}
      </p>
      <ErrorLine error={error} />
    </div>
  );
}

function Rename({ room }: { room: Room }): VNode {
  const { t } = useTranslation();
  const { busy, error, send } = useRoomAction(room);
  const [name, setName] = useState(room.name);

  function submit(event: Event): void {
    event.preventDefault();
    send('room.set', { name });
  }

  return (
    <form class="room-part" onSubmit={submit}>
      <RoomNameField name={name} onInput={setName}>
        <button type="submit" class="button" aria-disabled={busy || name.trim() === room.name}>
          {t('room.host.rename')}
        </button>
      </RoomNameField>
      <ErrorLine error={error} />
    </form>
  );
}
