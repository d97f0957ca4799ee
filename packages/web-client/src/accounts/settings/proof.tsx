import { hasCode } from '@parlour/client-kit/has-code.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Commands, Output } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useServices } from '../../app/services.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { Account } from '../../session/session.ts';
import { type FieldName, Form, type FormProps } from '../form.tsx';
import { depart } from '../oidc/trips.ts';
import { useSignIn } from '../oidc/ways-in.tsx';

export type Methods = Output<Commands['player']['account.methods']>;

/** Read again with the account. Null until the first answer. */
export function useMethods(account: Account): Methods | null {
  const { player } = useServices().session;
  const registered = account.kind === 'account';
  const loading = useLoad(async () => (registered ? request(player, 'account.methods', {}) : null), [account]);
  const latest = useRef<Methods | null>(null);
  if (!registered) return { hasPassword: false, linked: false, proven: true };
  if (loading.state === 'ready') latest.current = loading.value;
  // The read is tried again by itself. Meanwhile, most accounts have a password.
  return latest.current ?? (loading.state === 'failed' ? { hasPassword: true, linked: false, proven: false } : null);
}

/** Whether the player has just come back from proving who they are, for the form with this id. */
export function returnedTo(id: string): boolean {
  return location.hash === `#${id}`;
}

interface ProvenFormProps<Name extends FieldName> extends FormProps<Name | 'currentPassword'> {
  readonly id: string;
  readonly methods: Methods;
}

/** A form with a `currentPassword` field, which a fresh sign-in at the provider makes needless. */
export function ProvenForm<Name extends FieldName>({ id, methods, ...form }: ProvenFormProps<Name>): VNode {
  const { t } = useTranslation();
  const { session } = useServices();
  const { passwords } = useSignIn();
  const frame = useRef<HTMLDivElement>(null);
  const { currentPassword: _, ...otherFields } = form.fields;
  const { hasPassword, linked, proven } = methods;

  useEffect(() => {
    if (returnedTo(id)) frame.current?.scrollIntoView({ block: 'center' });
  }, [id]);

  async function prove(): Promise<void> {
    depart(await request(session.player, 'account.prove', {}), `settings#${id}`);
  }

  /** A proof lasts a few minutes. Once it has run out, reading the account again brings its button back. */
  const submitProven: typeof form.submit = (values) =>
    form.submit(values).catch((error: unknown) => {
      if (!hasCode(error, 'bad_credentials')) throw error;
      return session.refreshAccount();
    });

  function choose(): VNode {
    if (proven) return <Form {...form} fields={otherFields as typeof form.fields} submit={submitProven} />;
    if (!linked || (hasPassword && passwords)) return <Form {...form} />;
    return <Form fields={{}} action={t('oidc.prove')} tone="plain" submit={prove} />;
  }

  return <div ref={frame}>{choose()}</div>;
}
