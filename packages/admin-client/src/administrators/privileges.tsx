import type { Privilege } from '@parlour/protocol';
import type { VNode } from 'preact';
import { CheckField } from '../kit/fields.tsx';
import { Badge } from '../kit/notices.tsx';

const meanings: Readonly<Record<Privilege, string>> = {
  constants: 'Change time-outs, limits and the rest of the tuning.',
  players: 'Look up and moderate players.',
  logs: 'Read the server’s log.',
  translations: 'Add languages and edit what players read.',
  operations: 'Maintenance, notices, matches, the ticker, mail and branding.',
  administrators: 'An owner: reads the audit log, and grants any privilege to anyone.',
};

const privileges = Object.keys(meanings) as Privilege[];

export function PrivilegeBadges({ privileges: held }: { privileges: readonly Privilege[] }): VNode {
  if (held.length === 0) return <span class="muted">None</span>;
  return (
    <span class="row">
      {held.map((privilege) => (
        <Badge key={privilege} tone={privilege === 'administrators' ? 'warn' : 'plain'}>
          {privilege}
        </Badge>
      ))}
    </span>
  );
}

export function PrivilegeChoice({
  value,
  onChange,
}: {
  value: Privilege[];
  onChange(value: Privilege[]): void;
}): VNode {
  return (
    <fieldset>
      <legend>
        <h3>Privileges</h3>
      </legend>
      {privileges.map((privilege) => (
        <CheckField
          key={privilege}
          label={privilege}
          hint={meanings[privilege]}
          value={value.includes(privilege)}
          onChange={(on) => onChange(privileges.filter((other) => (other === privilege ? on : value.includes(other))))}
        />
      ))}
    </fieldset>
  );
}
