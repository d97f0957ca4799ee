import { Heading } from '@parlour/client-kit/heading.tsx';
import { useAction } from '@parlour/client-kit/use-action.ts';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { PageError } from '../i18n/describe-error.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { parseCode } from '../join/code.ts';
import { Lamp } from '../ui/lamp.tsx';
import { ErrorLine } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import '../join/code-form.css';

/** Trades a code for the room's id, which still leads there after a reload once the code is hidden or gone. */
export function Door({ code: given }: { code: string }): VNode {
  const { t } = useTranslation();
  const { router, session } = useServices();
  const [typed, setTyped] = useState(given);
  const opening = useAction();
  useTitle(t('screen.door.title'));
  useEffect(() => void (given && open()), []);

  function open(event?: Event): void {
    event?.preventDefault();
    opening.run(async () => {
      const code = parseCode(typed);
      if (code === null) throw new PageError('code.invalid');
      const { id } = await request(session.external, 'room.get', { code });
      router.replace(`screen/r/${id}`);
    });
  }

  return (
    <section class="card narrow">
      <Lamp />
      <Heading>{t('screen.door.title')}</Heading>
      <p class="muted">{t('screen.door.lead')}</p>
      <form class="field code-form" onSubmit={open}>
        <label for="code">{t('screen.door.code')}</label>
        <div class="field-row">
          <input
            id="code"
            type="text"
            dir="ltr"
            autocomplete="off"
            autocapitalize="characters"
            enterkeyhint="go"
            spellcheck={false}
            value={typed}
            aria-describedby={opening.error === null ? undefined : 'code-note'}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit" class="button primary" aria-disabled={opening.busy}>
            {t('screen.door.open')}
          </button>
        </div>
        <ErrorLine error={opening.error} id="code-note" />
      </form>
    </section>
  );
}
