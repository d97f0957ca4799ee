import type { VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { useServices } from '../kit/services.ts';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';

type Import = OutputOf<'translation.list'>['imports'][number];

const question = {
  title: 'Undo this import?',
  text: 'Its messages go back to what they were. Any that have been edited since stay as they are.',
};

export function LastImport({ latest, onChange }: { latest: Import; onChange(): void }): VNode {
  const { call, notify } = useServices();
  const { id, changed, changedBy, changedAt } = latest;

  async function undo(): Promise<void> {
    const { restored, kept } = await call('translation.undoImport', { importId: id }).finally(onChange);
    notify(`The import is undone: ${restored} put back${kept > 0 ? `, ${kept} edited since and kept` : ''}.`);
  }

  return (
    <div class="row">
      <p class="muted">
        Last import: {changed} changed by {changedBy}, <Time at={changedAt} relative />
      </p>
      <ActionButton run={undo} confirm={question}>
        Undo the import
      </ActionButton>
    </div>
  );
}
