import { Link } from '@parlour/client-kit/link.tsx';
import type { ComponentChildren, VNode } from 'preact';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';

type Log = OutputOf<'audit.list'>;
export type Names = Log['names'];
type Input = Readonly<Record<string, unknown>>;

/** By command. `{field}` is a field of its input, and a part in brackets is left out if its field is empty. */
const sentences: Readonly<Record<string, string>> = {
  'parlour admin': 'Created or reset the administrator {email}',
  'parlour admin --reset-factor': 'Reset the second factor of {email}',
  'admin.login': 'Logged in[ with {code}]',
  'admin.logout': 'Logged out',
  'admin.setUp': 'Made {email} the first administrator',
  'admin.changePassword': 'Changed their own password',
  'admin.setFactor': 'Set up their own second factor',
  'admin.newRecoveryCodes': 'Made new recovery codes',
  'admin.removeFactor': 'Removed their own second factor',
  'administrators.resetFactor': 'Reset the second factor of {email}',
  'administrators.requireFactor': 'Made a second factor {required}',
  'administrators.add': 'Added the administrator {email}, with {privileges}',
  'administrators.setPrivileges': 'Set the privileges of {email} to {privileges}',
  'administrators.resetPassword': 'Reset the password of {email}',
  'administrators.remove': 'Removed the administrator {email}',
  'constants.set': 'Set {name} to {value}',
  'constants.change': 'Set {edits}',
  'constants.revert': 'Reverted {changeId} to the constants',
  'ticker.pause': 'Paused the task {name}',
  'ticker.resume': 'Resumed the task {name}',
  'ticker.run': 'Ran the task {name}',
  'backups.take': 'Asked for a backup',
  'backups.download': 'Downloaded a backup[: {name}]',
  'language.add': 'Added the language {code}',
  'language.remove': 'Removed the language {code}',
  'translation.set': 'Changed the message {key} in {language}[ to “{text}”]',
  'translation.change': 'Changed messages in {language}: {edits}',
  'translation.import': 'Imported a file into {language}',
  'translation.undoImport': 'Undid an import of messages',
  'mail.retry': 'Tried waiting mail again',
  'mail.test': 'Sent a test mail to {to}',
  'brand.set': 'Changed the branding[, with the name “{name}”][, with the colour {accent}]',
  'pages.set': 'Changed the {name} page in {language}',
  'maintenance.start': 'Began maintenance, or changed its message: “{message}”',
  'maintenance.end': 'Ended maintenance',
  'notice.post': 'Posted a notice for {minutes} minutes: “{text}”',
  'notice.clear': 'Took down the notice',
  'matches.abort': 'Aborted {matchId}',
  'matches.blank': 'Blanked what seat {seat} wrote or drew in {matchId}[, at input {seq}]',
  'rooms.close': 'Closed {roomId}',
  'chats.takeDown': 'Took down message {messageId} in the chat of {chatId}',
  'words.set': 'Changed the lists of the word filter',
  'access.setDomains': 'Set the mail domains for registration to {domains}',
  'invitations.create': 'Made an invitation to register (uses: {maxUses}, days: {days})[: “{note}”]',
  'invitations.revoke': 'Revoked {invitationId}',
  'player.ban': 'Banned {playerId}[ until {until}][: “{reason}”]',
  'player.unban': 'Lifted the ban on {playerId}',
  'player.disable': 'Disabled {playerId}',
  'player.enable': 'Enabled {playerId}',
  'player.resetName': 'Reset the name of {playerId}',
  'player.signOut': 'Signed {playerId} out everywhere',
  'player.resetLink': 'Made a password link for {playerId}',
  'reports.answer': 'Marked {reportId} as {status}[: “{answer}”]',
};

export function sentenceFor(command: string): string | undefined {
  return sentences[command];
}

/** An edit of a constant or of a message. The log may have cut a long list short, which leaves a text in its place. */
function showEdit(edit: unknown, place: number): ComponentChildren {
  const { name, key, value } = edit as Input;
  const words = typeof name === 'string' ? [showConstant(name), ` to ${value ?? 'its default'}`] : String(key ?? edit);
  return [place > 0 && ', ', words];
}

function showConstant(name: string): VNode {
  return <Link to={`constants?${new URLSearchParams({ text: name })}`}>{name}</Link>;
}

function showField(field: string, input: Input, command: string, names: Names): ComponentChildren {
  const value = input[field];
  const text = String(value);
  if (field === 'name' && command === 'constants.set') return showConstant(text);
  if (field === 'edits') return (value as unknown[]).map(showEdit);
  if (field === 'privileges') return (value as string[]).join(', ') || 'no privileges';
  if (field === 'domains') return (value as string[]).join(', ') || 'any';
  if (field === 'required') return value ? 'required of every administrator' : 'optional';
  if (field === 'until') return <Time at={Number(value)} />;
  const links: Readonly<Record<string, readonly [to: string, label: string]>> = {
    playerId: [`players/${encodeURIComponent(text)}`, names[text] || 'an erased player'],
    matchId: [`matches/${encodeURIComponent(text)}`, 'a match'],
    roomId: [`rooms/${encodeURIComponent(text)}`, 'a room'],
    reportId: [`reports/${encodeURIComponent(String(input.status))}`, 'a report'],
    invitationId: ['access', 'an invitation'],
    changeId: ['constants/history', `change ${text}`],
    language: [`translations/${encodeURIComponent(text)}`, text],
  };
  const [to, label = text] = links[field] ?? [];
  const words = <bdi>{label}</bdi>;
  return to ? <Link to={to}>{words}</Link> : words;
}

/** What an entry of the audit log records, in words. */
export function Sentence({ entry, names }: { entry: Log['entries'][number]; names: Names }): VNode {
  const { command, outcome } = entry;
  const input = entry.input as Input;
  const sentence = (sentenceFor(command) ?? command).replace(
    /\[(.*?\{(\w+)\}.*?)\]/g,
    (_, part: string, field: string) => (input[field] ? part : ''),
  );
  const parts = sentence.split(/\{(\w+)\}/);
  return (
    <span>
      {outcome !== 'ok' && outcome !== null && <span class="muted">Tried: </span>}
      {parts.map((part, place) => (place % 2 === 0 ? part : showField(part, input, command, names)))}
    </span>
  );
}
