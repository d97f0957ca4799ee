import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { Conflict, type Editing } from '../kit/drafts.tsx';
import { CheckField, TextField } from '../kit/fields.tsx';
import { Badge } from '../kit/notices.tsx';
import { Time } from '../kit/time.tsx';
import { type Constant, describeRange, formatValue, parseValue } from './values.ts';

interface RowProps {
  readonly constant: Constant;
  readonly editing: Editing<string>;
}

function ValueField({ constant, editing }: RowProps): VNode {
  const { name, type, unit } = constant;
  const text = editing.value;
  const shared = {
    label: name,
    hideLabel: true,
    onChange: (typed: string | boolean) => editing.write(String(typed)),
  };
  if (type === 'boolean') return <CheckField {...shared} value={text === 'true'} />;
  const range = describeRange(constant);
  const expected = `Give a ${type === 'integer' ? 'whole ' : ''}number from ${range}.`;
  return (
    <TextField
      {...shared}
      inputMode={type === 'integer' ? 'numeric' : 'decimal'}
      autocomplete="off"
      value={text}
      hint={`${range} ${unit ?? ''}`}
      problem={parseValue(constant, text) === undefined ? expected : null}
    />
  );
}

export function ConstantConflict({ constant, editing }: RowProps): VNode {
  const { changedBy, name, value } = constant;
  return <Conflict editing={editing}>{`${changedBy} changed ${name} to ${formatValue(value)} meanwhile.`}</Conflict>;
}

export function ConstantRow({ constant, editing }: RowProps): VNode {
  const { name, description, changedBy, changedAt } = constant;
  const usual = String(constant.default);
  return (
    <li>
      <div>
        <div class="row">
          <code>{name}</code>
          {constant.value !== constant.default && <Badge tone="good">Changed</Badge>}
          {editing.isUnsaved && <Badge tone="warn">Unsaved</Badge>}
        </div>
        <p class="muted">{description}</p>
        {changedBy !== null && (
          <Link class="hint" to={`constants/history?name=${encodeURIComponent(name)}`}>
            Set by {changedBy}, <Time at={changedAt} relative />
          </Link>
        )}
      </div>
      <ValueField constant={constant} editing={editing} />
      {editing.value !== usual && (
        <button type="button" class="button" onClick={() => editing.write(usual)}>
          Reset <span class="visually-hidden">{name}</span> to {formatValue(constant.default)}
        </button>
      )}
      <ConstantConflict constant={constant} editing={editing} />
    </li>
  );
}
