import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Loaded, useCommand } from '../kit/data.tsx';
import { Conflict, useDrafts } from '../kit/drafts.tsx';
import { TextField } from '../kit/fields.tsx';
import { FileButton } from '../kit/file-button.tsx';
import { Form } from '../kit/form.tsx';
import { ErrorLine } from '../kit/notices.tsx';
import { Panel } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import type { OutputOf } from '../session/session.ts';
import { drawLogo, type Logo, logoTypes } from './draw-logo.ts';
import { LookPreview } from './look-preview.tsx';
import { usePreview } from './use-preview.ts';

/** Only what differs from the stored, so that saving leaves alone whatever else another administrator has changed. */
interface Changes {
  readonly name?: string;
  readonly accent?: string;
  readonly logo?: Logo | null;
}

const maxFileBytes = 5 * 1024 * 1024;
const defaultAccent = '#1f5a45';

function LookForm({ stored, reload }: { stored: OutputOf<'brand.get'>; reload(): void }): VNode {
  const { call, notify, look } = useServices();
  const editing = useDrafts('branding', 'Branding')<Changes>({ name: 'look', value: {}, version: stored.version });
  const saved = { name: stored.name ?? '', accent: stored.accent ?? '', logo: stored.logo };
  const { name, accent, logo } = { ...saved, ...editing.value };
  const isColour = /^#[\da-f]{6}$/i.test(accent);
  const isNewColour = isColour && accent !== saved.accent;
  const preview = usePreview('brand.preview', isNewColour ? { accent } : null);
  const shades = (isNewColour && preview.value?.shades) || stored.shades;
  useEffect(() => look.set(stored), [stored]);
  // Typing may go on while a logo is being drawn.
  const latest = useRef(editing);
  latest.current = editing;

  function change(changes: Changes): void {
    const all = Object.entries({ ...latest.current.value, ...changes });
    latest.current.write(Object.fromEntries(all.filter(([field, value]) => value !== saved[field as keyof Changes])));
  }

  async function save(): Promise<void> {
    const { name, accent, logo } = editing.value;
    const orNull = (text?: string): string | null | undefined => (text?.trim() === '' ? null : text?.trim());
    const changes = { name: orNull(name), accent: orNull(accent), logo };
    await call('brand.set', { ...changes, version: editing.version }).finally(reload);
    editing.markSaved();
    notify('The look was saved.');
  }

  return (
    <div class="columns">
      <Panel title="Name, logo and colour">
        <Form
          submit="Save"
          disabled={!editing.isUnsaved}
          onSubmit={save}
          onCancel={editing.isUnsaved ? editing.drop : undefined}
        >
          <TextField
            label="Name"
            hint="Up to 40 characters. It takes the place of “Parlour” in pages, tabs and mail."
            placeholder="Parlour"
            value={name}
            onChange={(name) => change({ name })}
          />
          <div class="accent-field">
            <TextField
              label="Accent colour"
              hint="Such as #1d4ed8. Each theme gets a shade of it that is easy to read. Empty is the default."
              placeholder={defaultAccent}
              value={accent}
              onChange={(accent) => change({ accent: accent.trim().replace(/^(?=[^#])/, '#') })}
            />
            <input
              type="color"
              aria-label="Pick a colour"
              value={isColour ? accent : defaultAccent}
              onInput={(event) => change({ accent: event.currentTarget.value })}
            />
          </div>
          <div class="row">
            <FileButton
              accept={logoTypes.join()}
              maxBytes={maxFileBytes}
              onFile={async (file) => change({ logo: await drawLogo(file) })}
            >
              Choose a logo
            </FileButton>
            {logo && (
              <button type="button" class="button" onClick={() => change({ logo: null })}>
                Remove the logo
              </button>
            )}
          </div>
          <p class="hint">
            PNG, JPEG, WebP or SVG, up to 5 MiB. It is also the site’s icon, so a square one works best.
          </p>
          <Conflict editing={editing}>
            Someone else has saved meanwhile: the name “<bdi>{stored.name ?? 'Parlour'}</bdi>”,{' '}
            {stored.accent ?? 'the default colour'} and {stored.logo ? 'a logo' : 'no logo'}.
          </Conflict>
        </Form>
      </Panel>
      <Panel title="Preview">
        <LookPreview name={name.trim() || 'Parlour'} logo={addressOf(logo)} shades={accent === '' ? null : shades} />
        <ErrorLine error={isNewColour ? preview.error : null} />
      </Panel>
    </div>
  );
}

function addressOf(logo: Logo | string | null): string {
  if (logo === null) return 'favicon.svg';
  return typeof logo === 'string' ? `../${logo}` : `data:image/png;base64,${logo.banner}`;
}

export function LookEditor(): VNode {
  const brand = useCommand('brand.get', {});
  return <Loaded data={brand}>{(stored) => <LookForm stored={stored} reload={brand.reload} />}</Loaded>;
}
