import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { CheckField, TextField } from '../kit/fields.tsx';
import { Badge } from '../kit/notices.tsx';
import { Time } from '../kit/time.tsx';
import type { Drafts } from './drafts.ts';
import { type Constant, describeRange, formatValue, parseValue } from './values.ts';

interface RowProps {
  readonly constant: Constant;
  readonly drafts: Drafts;
}

function ValueField({ constant, drafts }: RowProps): VNode {
  const { name, type, unit } = constant;
  const text = drafts.of(constant)?.text ?? String(constant.value);
  const shared = {
    label: name,
    hideLabel: true,
    onChange: (typed: string | boolean) => drafts.write(constant, String(typed)),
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

/** Shown when the constant was changed after its draft was begun. */
export function Conflict({ constant, drafts }: RowProps): VNode | null {
  const draft = drafts.of(constant);
  if (!draft || draft.version === constant.version || parseValue(constant, draft.text) === constant.value) return null;
  return (
    <div class="callout warn row" role="alert">
      <p>{`${constant.changedBy} changed ${constant.name} to ${formatValue(constant.value)} meanwhile.`}</p>
      <button type="button" class="button" onClick={() => drafts.insist(constant)}>
        Keep mine
      </button>
      <button type="button" class="button" onClick={() => drafts.drop(constant)}>
        Take theirs
      </button>
    </div>
  );
}

export function ConstantRow({ constant, drafts }: RowProps): VNode {
  const { name, description, changedBy, changedAt } = constant;
  const draft = drafts.of(constant);
  const usual = String(constant.default);
  return (
    <li>
      <div>
        <div class="row">
          <code>{name}</code>
          {constant.value !== constant.default && <Badge tone="good">Changed</Badge>}
          {draft && <Badge tone="warn">Unsaved</Badge>}
        </div>
        <p class="muted">{description}</p>
        {changedBy !== null && (
          <Link class="hint" to={`constants/history?name=${encodeURIComponent(name)}`}>
            Set by {changedBy}, <Time at={changedAt} relative />
          </Link>
        )}
      </div>
      <ValueField constant={constant} drafts={drafts} />
      {(draft?.text ?? String(constant.value)) !== usual && (
        <button type="button" class="button" onClick={() => drafts.write(constant, usual)}>
          Reset <span class="visually-hidden">{name}</span> to {formatValue(constant.default)}
        </button>
      )}
      <Conflict constant={constant} drafts={drafts} />
    </li>
  );
}
