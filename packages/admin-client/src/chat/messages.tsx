import type { ChatMessage } from '@parlour/protocol';
import type { VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { usePrivilege, useServices } from '../kit/services.ts';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import { PlayerLink } from '../players/labels.tsx';

const question = { title: 'Take this message down?', text: 'It is deleted for everyone. This cannot be undone.' };

/** The chat of a room or a table, for a moderator. Other administrators see nothing. */
export function Messages({ chatId }: { chatId: string }): VNode | null {
  return usePrivilege('players') ? <MessageTable chatId={chatId} /> : null;
}

function MessageTable({ chatId }: { chatId: string }): VNode {
  const { call, notify } = useServices();
  const chat = useCommand('chats.get', { chatId }, { refreshMs: 5000 });

  async function takeDown(messageId: number): Promise<void> {
    await call('chats.takeDown', { chatId, messageId }).finally(chat.reload);
    notify('The message was taken down.');
  }

  const columns: Column<ChatMessage>[] = [
    { title: 'When', cell: ({ at }) => <Time at={at} /> },
    { title: 'Player', cell: ({ player }) => <PlayerLink player={player} /> },
    { title: 'As written', kind: 'wide', cell: ({ text }) => <bdi>{text}</bdi> },
    {
      title: 'Actions',
      kind: 'actions',
      cell: ({ id }) => (
        <ActionButton run={() => takeDown(id)} label={`Take down message ${id}`} confirm={question}>
          Take down
        </ActionButton>
      ),
    },
  ];

  return (
    <>
      <h2>Chat</h2>
      <Loaded data={chat}>
        {({ messages }) => (
          <Table
            label="Messages"
            rows={messages.toReversed()}
            rowKey={({ id }) => id}
            columns={columns}
            empty="Nothing has been said, or it is no longer kept."
          />
        )}
      </Loaded>
    </>
  );
}
