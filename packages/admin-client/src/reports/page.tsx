import type { VNode } from 'preact';
import { SelectField } from '../kit/fields.tsx';
import { FilterBar, useFilters } from '../kit/filters.tsx';
import { PageHeader, type PageProps, Tabs } from '../kit/page.tsx';
import { statuses } from './answer-dialog.tsx';
import { ReportList } from './list.tsx';

const kinds = ['player', 'bug'] as const;

export function Page({ path }: PageProps): VNode {
  const [filters, setFilters] = useFilters('kind');
  const status = statuses.find((known) => known === path) ?? 'open';
  const kind = kinds.find((known) => known === filters.kind);
  return (
    <>
      <PageHeader
        title="Reports"
        summary="What players say about each other, and about bugs. The oldest open one is first."
      />
      <Tabs
        tabs={[
          { to: 'reports', title: 'Open' },
          { to: 'reports/resolved', title: 'Resolved' },
          { to: 'reports/dismissed', title: 'Dismissed' },
        ]}
      />
      <FilterBar>
        <SelectField
          label="About"
          any="Anything"
          options={kinds}
          value={kind}
          onChange={(chosen) => setFilters({ kind: chosen })}
        />
      </FilterBar>
      <ReportList filter={{ status, kind }} empty={`There are no ${status} reports.`} />
    </>
  );
}
