import { describe, expect, it } from 'vitest';
import { openRoom } from '../../server/test/support/rooms.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { outOfView } from '../../web-client/test/support/screen.ts';
import { phone } from '../../web-client/test/support/site.ts';
import type { Visitor } from '../../web-client/test/support/visitor.ts';
import { useConsole } from './support/console.ts';

async function write(visitor: Visitor, text: string) {
  await visitor.page.getByLabel('Write a message').fill(text);
  await visitor.page.keyboard.press('Enter');
}

describe.skipIf(!hasBrowser)('chat, on both sites', () => {
  const site = useConsole();

  it('at a private table, counts what is unread and leaves the board on the screen', async () => {
    const { ann, bo } = await site.pair(phone, phone);
    await ann.button('Chat').click();
    await write(ann, '<i>oh</i> shit');
    await bo.button('Chat, 1 unread').waitFor();
    expect(await outOfView(bo.page, '.game-room-board, .game-room-controls, .chat-button')).toEqual([]);
    expect(await audit(bo.page)).toEqual([]);
    await bo.button('Chat, 1 unread').click();
    await bo.sees('<i>oh</i> ****');
    await bo.button(/^Actions for this message/).click();
    await bo.button('Mute for me').click();
    await bo.stopsSeeing('<i>oh</i> ****');

    await write(bo, 'Mind your language');
    await ann.button('Actions for this message from Bo').click();
    expect(await audit(ann.page)).toEqual([]);
    await ann.button('Mute for everyone').click();
    await bo.sees('The host has muted you.');
    await bo.button('Close').click();
    await bo.button('Chat').waitFor();
  });

  it("in a room, keeps a draft on the way to a table, and is in a moderator's reach", async () => {
    const { host, code, roomId, send } = await openRoom(site.server, 1, { name: 'Friday quiz night' });
    const bo = await site.visitor('Bo', phone);
    await bo.open(code);
    await bo.giveName('Join the room');
    await bo.button('Chat').waitFor();
    await bo.button('Chat').click();
    await bo.page.getByLabel('Write a message').fill('Half a');
    await send('play', { game: 'tic-tac-toe', format: 'knockout', turnSeconds: 600 });
    await bo.sees('Final');
    await ok(host.call('chat.send', { chatId: roomId, text: 'You are going down' }));
    await bo.button('Chat, 1 unread').waitFor();
    await bo.button('Chat, 1 unread').click();
    expect(await bo.page.getByLabel('Write a message').inputValue()).toBe('Half a');
    await bo.button(/^Actions for this message/).click();
    await bo.button('Report').click();
    await bo.sees(/^Reported/);

    const admin = await site.administrator('reports');
    await admin.sees('You are going down');
    await admin.click('a room');
    await admin.button(/^Take down message/).waitFor();
    await admin.button(/^Take down message/).click();
    await admin.button('Take down').click();
    await bo.stopsSeeing('You are going down');

    await admin.open('words');
    await admin.page.getByLabel('Also mask').fill('friday\n');
    await admin.button('Save').click();
    await admin.sees('The lists were saved.');
    await write(bo, 'Happy Friday');
    await bo.sees('Happy ******');

    await admin.open(`rooms?text=${code}`);
    await admin.click(code);
    await admin.button('Close the room').click();
    await admin.page.getByRole('dialog').getByRole('button', { name: 'Close the room' }).click();
    await admin.sees('Closed');
    expect(await audit(admin.page)).toEqual([]);
  });
});
