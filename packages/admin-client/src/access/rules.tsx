import type { VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { Conflict, useDrafts } from '../kit/drafts.tsx';
import { TextArea } from '../kit/fields.tsx';
import { Form } from '../kit/form.tsx';
import { Panel } from '../kit/page.tsx';
import { usePrivilege, useServices } from '../kit/services.ts';
import type { OutputOf } from '../session/session.ts';

interface RulesProps {
  readonly stored: OutputOf<'access.get'>;
  reload(): void;
}

/** Each position of a switch: what holds in it, and the button that leads to it. */
const switches = {
  guests: {
    on: {
      text: 'Anyone may play as a guest, and see the lobby, profiles and leaderboards.',
      button: 'Let anyone play',
    },
    off: {
      text: 'A guest needs the code of an open table or room, and plays only there. All else is for accounts.',
      button: 'Make the server private',
    },
  },
  registration: {
    on: { text: 'People may register without an invitation.', button: 'Open registration' },
    off: { text: 'A new account needs an invitation.', button: 'Close registration' },
  },
};

/** Where the settings together may not do what was meant. */
function warningOf({ guests, registration, domains, sendsMail }: RulesProps['stored']): string | null {
  if (!registration) return null;
  if (domains.length === 0 && !guests)
    return 'Anyone can still come in by registering. Close registration, or limit it to mail domains.';
  if (domains.length > 0 && !sendsMail)
    return 'Without SMTP_URL no address can be confirmed, so only the invited can register with a password.';
  return null;
}

export function Rules(props: RulesProps): VNode {
  const warning = warningOf(props.stored);
  return (
    <>
      {warning && (
        <p class="callout warn" role="status">
          {warning}
        </p>
      )}
      <div class="columns">
        <Panel title="Guests">
          <Switch name="guests" {...props} />
        </Panel>
        <Panel title="Registration">
          <Switch name="registration" {...props} />
          <Domains {...props} />
        </Panel>
      </div>
    </>
  );
}

function Switch({ name, stored, reload }: RulesProps & { name: keyof typeof switches }): VNode {
  const { call, notify } = useServices();
  const { on, off } = switches[name];
  const [now, next] = stored[name] ? [on, off] : [off, on];

  async function flip(): Promise<void> {
    await call('constants.set', { name: `access.${name}`, value: !stored[name] }).finally(reload);
    notify('The change is in force.');
  }

  return (
    <>
      <p>{now.text}</p>
      {usePrivilege('constants') && (
        <div class="row">
          {/* The key closes its question if someone else flips the switch meanwhile. */}
          <ActionButton key={next.button} run={flip} confirm={{ title: `${next.button}?`, text: next.text }}>
            {next.button}
          </ActionButton>
        </div>
      )}
    </>
  );
}

function Domains({ stored: { domains, version, registration }, reload }: RulesProps): VNode {
  const { call, notify } = useServices();
  const editing = useDrafts('access', 'Access')({ name: 'domains', value: domains.join('\n'), version });
  if (!usePrivilege('constants')) return <p class="muted">Mail domains: {domains.join(', ') || 'any'}.</p>;

  async function save(): Promise<void> {
    const typed = editing.value.split(/[\s,;]+/).filter(Boolean);
    await call('access.setDomains', { domains: typed, version: editing.version }).finally(reload);
    editing.markSaved();
    notify('The domains were saved.');
  }

  const scope = registration
    ? 'With any here, other addresses need an invitation.'
    : 'While registration is closed, addresses here need an invitation too.';
  return (
    <Form submit="Save" disabled={!editing.isUnsaved} onSubmit={save}>
      <TextArea
        label="Mail domains"
        hint={`One a line: example.com, or *.example.com for its sub-domains. ${scope}`}
        rows={3}
        dir="ltr"
        value={editing.value}
        onChange={editing.write}
      />
      <Conflict editing={editing}>Someone changed the domains meanwhile to: {domains.join(', ') || 'any'}.</Conflict>
    </Form>
  );
}
