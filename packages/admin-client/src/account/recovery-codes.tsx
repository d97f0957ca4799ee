import { download } from '@parlour/client-kit/download.ts';
import { useFocus } from '@parlour/client-kit/use-focus.ts';
import type { VNode } from 'preact';
import { useAdministrator } from '../kit/services.ts';

export function RecoveryCodes({ codes, onDone }: { codes: readonly string[]; onDone(): void }): VNode {
  const { email } = useAdministrator();
  const text = codes.join('\n');
  const save = (): void =>
    download('parlour-recovery-codes.txt', `Recovery codes of ${email} at ${location.host}\n\n${text}\n`, 'text/plain');
  return (
    <>
      <p>
        Keep these recovery codes away from your phone. Each lets you in once, with your password, when the app is not
        at hand. <strong>They are not shown again.</strong>
      </p>
      <pre class="recovery-codes">{text}</pre>
      <div class="row">
        <button ref={useFocus<HTMLButtonElement>()} type="button" class="button" onClick={save}>
          Download
        </button>
        <button type="button" class="button primary" onClick={onDone}>
          I have saved them
        </button>
      </div>
    </>
  );
}
