import type { VNode } from 'preact';
import { Loaded, useCommand } from '../kit/data.tsx';
import { SelectField } from '../kit/fields.tsx';
import { FilterBar, useFilters } from '../kit/filters.tsx';
import { Facts, Panel } from '../kit/page.tsx';
import type { OutputOf } from '../session/session.ts';
import { MailFrame } from './mail-frame.tsx';
import { SendTest } from './send-test.tsx';
import './mail.css';

export function Templates(): VNode {
  return <Loaded data={useCommand('mail.templates', {})}>{(choices) => <Preview {...choices} />}</Loaded>;
}

function Preview({ templates, languages }: OutputOf<'mail.templates'>): VNode {
  const [filters, setFilters] = useFilters('template', 'language');
  const { template = 'test', language = 'en' } = filters;
  const preview = useCommand('mail.preview', { template, language });
  return (
    <>
      <FilterBar>
        <SelectField
          label="Template"
          options={templates.map(({ name }) => name)}
          value={template}
          onChange={(name) => setFilters({ template: name })}
        />
        <SelectField
          label="Language"
          options={languages.map(({ code, name }) => [code, name] as const)}
          value={language}
          onChange={(code) => setFilters({ language: code })}
        />
        <SendTest label="Send this sample" template={template} language={language} />
      </FilterBar>
      <Loaded data={preview}>
        {({ subject, html, text }) => (
          <>
            <Facts
              facts={{
                Subject: <bdi lang={language}>{subject}</bdi>,
                Purpose: templates.find(({ name }) => name === template)?.description,
                'Keys under Translations': <code>mail.{template}.*</code>,
              }}
            />
            <div class="columns">
              <Panel title="HTML">
                <MailFrame html={html} />
              </Panel>
              <Panel title="Plain text">
                <pre class="mail-text" lang={language} dir="auto">
                  {text}
                </pre>
              </Panel>
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
