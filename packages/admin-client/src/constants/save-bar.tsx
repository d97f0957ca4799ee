import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../kit/dialog.tsx';
import { SaveBar } from '../kit/drafts.tsx';
import { useServices } from '../kit/services.ts';
import { ConstantConflict } from './constant-row.tsx';
import { useConstantDrafts } from './drafts.ts';
import { EditTable } from './edit-table.tsx';
import { type Constant, parseValue } from './values.ts';

interface SaveBarProps {
  readonly constants: readonly Constant[];
  onChange(): void;
}

/** Gathers the drafts, those that the filters hide included, and saves them as one change. */
export function ConstantsSaveBar({ constants, onChange }: SaveBarProps): VNode {
  const { call, notify } = useServices();
  const [reviewing, setReviewing] = useState(false);
  const edit = useConstantDrafts();
  const drafted = constants.filter((constant) => edit(constant).isUnsaved);
  const edits = drafted.flatMap((constant) => {
    const { value: text, version } = edit(constant);
    const value = parseValue(constant, text);
    return value === undefined ? [] : [{ name: constant.name, previous: constant.value, value, version }];
  });
  const faulty = drafted.map(({ name }) => name).filter((name) => !edits.some((valid) => valid.name === name));

  async function save(): Promise<void> {
    await call('constants.change', { edits: edits.map(({ previous: _, ...sent }) => sent) }).finally(onChange);
    for (const constant of drafted) edit(constant).markSaved();
    notify('Saved, and in force.');
  }

  return (
    <>
      <SaveBar
        unsaved={drafted.map(edit)}
        problem={faulty.length > 0 ? `Correct ${faulty.join(', ')} before saving.` : null}
      >
        <button type="button" class="button primary" disabled={faulty.length > 0} onClick={() => setReviewing(true)}>
          Review and save
        </button>
      </SaveBar>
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
            <ConstantConflict key={constant.name} constant={constant} editing={edit(constant)} />
          ))}
        </FormDialog>
      )}
    </>
  );
}
