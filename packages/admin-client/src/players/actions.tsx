import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton } from '../kit/action-button.tsx';
import { LinkDialog } from '../kit/link-dialog.tsx';
import { useServices } from '../kit/services.ts';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';
import { BanDialog } from './ban-dialog.tsx';
import type { Profile } from './labels.tsx';

type Deed = 'player.unban' | 'player.disable' | 'player.enable' | 'player.resetName' | 'player.signOut';

const questions = {
  disable: {
    title: 'Disable this player?',
    text: 'They resign the games that they are playing, and only an administrator can let them back in.',
  },
  resetName: { title: 'Reset this name?', text: 'It is replaced with a neutral one, in past games too.' },
  signOut: {
    title: 'Sign this player out everywhere?',
    text: 'An account can log in again. A guest has no way back to their games.',
  },
  resetLink: {
    title: 'Make a reset link?',
    text: 'Whoever holds it can take over this account. Make sure that you are speaking to its owner.',
  },
};

export function Actions({ player, onDone }: { player: Profile; onDone(): void }): VNode {
  const { call, notify } = useServices();
  const [banning, setBanning] = useState(false);
  const [reset, setReset] = useState<OutputOf<'player.resetLink'> | null>(null);
  const { id: playerId, causes, version } = player;

  function deed(command: Deed, done: string): () => Promise<void> {
    return async () => {
      const isOfStanding = command !== 'player.resetName' && command !== 'player.signOut';
      await call(command, isOfStanding ? { playerId, version } : { playerId }).finally(onDone);
      notify(done);
    };
  }

  async function makeLink(): Promise<void> {
    setReset(await call('player.resetLink', { playerId }));
  }

  return (
    <div class="row">
      <button type="button" class="button danger" onClick={() => setBanning(true)}>
        {player.standing === 'banned' ? 'Change the ban' : 'Ban'}
      </button>
      {causes.includes('unbanned') && (
        <ActionButton run={deed('player.unban', 'The ban is lifted.')}>Unban</ActionButton>
      )}
      {causes.includes('enabled') && (
        <ActionButton run={deed('player.enable', 'The player is active.')}>Enable</ActionButton>
      )}
      {causes.includes('disabled') && (
        <ActionButton run={deed('player.disable', 'The player is disabled.')} confirm={questions.disable}>
          Disable
        </ActionButton>
      )}
      <ActionButton run={deed('player.resetName', 'The name is reset.')} confirm={questions.resetName}>
        Reset the name
      </ActionButton>
      <ActionButton run={deed('player.signOut', 'The player is signed out.')} confirm={questions.signOut}>
        Sign out everywhere
      </ActionButton>
      {player.kind === 'account' && (
        <ActionButton run={makeLink} confirm={questions.resetLink}>
          Make a reset link
        </ActionButton>
      )}
      {banning && <BanDialog player={player} onDone={onDone} onClose={() => setBanning(false)} />}
      {reset && (
        <LinkDialog title="Reset link" link={reset.link} onClose={() => setReset(null)}>
          Pass this to the account’s owner. It works once, until <Time at={reset.expiresAt} />, and is not shown again.
        </LinkDialog>
      )}
    </div>
  );
}
