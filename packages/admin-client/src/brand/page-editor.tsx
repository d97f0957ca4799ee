import { Prose } from '@parlour/client-kit/prose.tsx';
import type { PageName } from '@parlour/protocol';
import type { ComponentProps, VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { Conflict, SaveBar, useDrafts } from '../kit/drafts.tsx';
import { SelectField, TextArea } from '../kit/fields.tsx';
import { FilterBar, useFilters } from '../kit/filters.tsx';
import { ErrorLine } from '../kit/notices.tsx';
import { Panel } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import type { OutputOf } from '../session/session.ts';
import { usePreview } from './use-preview.ts';

type Listed = OutputOf<'pages.list'>;

interface PageProps {
  readonly name: PageName;
  readonly title: string;
}

interface TextProps extends PageProps {
  readonly language: Listed['languages'][number];
  readonly stored: { readonly markdown: string; readonly version: number };
  reload(): void;
}

function Preview({ markdown, language }: { markdown: string } & Pick<ComponentProps<typeof Prose>, 'language'>): VNode {
  const { value, error } = usePreview('pages.preview', { markdown });
  if (markdown.trim() === '') {
    return <p class="muted">Nothing is written. Readers get this page in another language, if one has it.</p>;
  }
  return (
    <>
      <ErrorLine error={error} />
      <Prose html={value?.html ?? ''} language={language} />
    </>
  );
}

function Text({ name, title, language, stored: { markdown, version }, reload }: TextProps): VNode {
  const { call, notify } = useServices();
  const address = `branding/${name}?language=${language.code}`;
  const editing = useDrafts(address, `${title} in ${language.name}`)({ name, value: markdown, version });

  async function save(): Promise<void> {
    const page = { name, language: language.code, markdown: editing.value, version: editing.version };
    await call('pages.set', page).finally(reload);
    editing.markSaved();
    notify(page.markdown.trim() === '' ? 'The page was taken down.' : 'The page was published.');
  }

  return (
    <>
      <Conflict editing={editing}>Someone else has changed this page meanwhile. Their text is below yours.</Conflict>
      <div class="columns">
        <div class="stack">
          <TextArea
            label="Markdown"
            hint="## Heading, **bold**, - list, [link](https://…). Up to 40,000 characters, with no HTML, images or tables."
            rows={20}
            lang={language.code}
            dir={language.direction}
            value={editing.value}
            onChange={editing.write}
          />
          {editing.isStale && <pre dir={language.direction}>{markdown || '(They took the page down.)'}</pre>}
        </div>
        <Panel title="Preview">
          <Preview markdown={editing.value} language={language} />
        </Panel>
      </div>
      <SaveBar unsaved={editing.isUnsaved ? [editing] : []}>
        <ActionButton look="primary" run={save}>
          Save
        </ActionButton>
      </SaveBar>
    </>
  );
}

/** One of the written pages, in the language that the address names. */
export function PageEditor(page: PageProps): VNode {
  const listed = useCommand('pages.list', {});
  const [filters, setFilters] = useFilters('language');

  function show({ languages, pages }: Listed): VNode | undefined {
    const storedIn = (code: string): TextProps['stored'] =>
      pages.find(({ name, language }) => name === page.name && language === code) ?? { markdown: '', version: 0 };
    const language = languages.find(({ code }) => code === filters.language) ?? languages[0];
    return (
      language && (
        <>
          <FilterBar>
            <SelectField
              label="Language"
              options={languages.map(({ code, name }) => [code, storedIn(code).markdown ? name : `${name} (empty)`])}
              value={language.code}
              onChange={(code) => setFilters({ language: code })}
            />
          </FilterBar>
          <Text
            key={language.code}
            {...page}
            language={language}
            stored={storedIn(language.code)}
            reload={listed.reload}
          />
        </>
      )
    );
  }

  return <Loaded data={listed}>{show}</Loaded>;
}
