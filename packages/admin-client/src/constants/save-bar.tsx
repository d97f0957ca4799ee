import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../kit/dialog.tsx';
import { useServices } from '../kit/services.ts';
import { Conflict } from './constant-row.tsx';
import type { Drafts } from './drafts.ts';
import { EditTable } from './edit-table.tsx';
import { type Constant, parseValue } from './values.ts';

interface SaveBarProps {
  readonly constants: readonly Constant[];
  readonly drafts: Drafts;
  onChange(): void;
}

/** Gathers the drafts, those that the filters hide included, and saves them as one change. */
export function SaveBar({ constants, drafts, onChange }: SaveBarProps): VNode {
  const { call, notify } = useServices();
  const [reviewing, setReviewing] = useState(false);
  const drafted = constants.filter((constant) => drafts.of(constant));
  const edits = drafted.flatMap((constant) => {
    const { text = '', version } = drafts.of(constant) ?? {};
    const value = parseValue(constant, text);
    return value === undefined ? [] : [{ name: constant.name, previous: constant.value, value, version }];
  });
  const faulty = drafted.map(({ name }) => name).filter((name) => !edits.some((edit) => edit.name === name));

  async function save(): Promise<void> {
    await call('constants.change', { edits: edits.map(({ previous: _, ...edit }) => edit) }).finally(onChange);
    drafts.clear();
    notify('Saved, and in force.');
  }

  return (
    <>
      {drafted.length > 0 && (
        <div class="save-bar callout warn row">
          <p role="status">
            {faulty.length > 0 ? `Correct ${faulty.join(', ')} before saving.` : `${drafted.length} unsaved`}
          </p>
          <button type="button" class="button primary" disabled={faulty.length > 0} onClick={() => setReviewing(true)}>
            Review and save
          </button>
          <button type="button" class="button" onClick={drafts.clear}>
            Discard
          </button>
        </div>
      )}
      {reviewing && (
        <FormDialog
          title="Save as one change"
          submit="Save"
          disabled={edits.length === 0}
          onSubmit={save}
          onClose={() => setReviewing(false)}
        >
          <EditTable edits={edits} />
          {drafted.map((constant) => (
            <Conflict key={constant.name} constant={constant} drafts={drafts} />
          ))}
        </FormDialog>
      )}
    </>
  );
}
