import type { VNode } from 'preact';
import { CheckField, SelectField } from '../kit/fields.tsx';
import { FilterBar, SearchField, useFilters } from '../kit/filters.tsx';
import { Panel } from '../kit/page.tsx';
import { ConstantRow } from './constant-row.tsx';
import { useConstantDrafts } from './drafts.ts';
import type { Constant } from './values.ts';

function titleOf(category: string): string {
  return category.charAt(0).toUpperCase() + category.slice(1);
}

function categoriesOf(constants: readonly Constant[]): string[] {
  return [...new Set(constants.map(({ category }) => category))].sort();
}

function mentions({ name, category, description }: Constant, text: string): boolean {
  const about = `${name} ${category} ${description}`.toLowerCase();
  const words = text.toLowerCase().split(/\s+/);
  return words.every((word) => about.includes(word));
}

export function Editor({ constants }: { constants: readonly Constant[] }): VNode {
  const edit = useConstantDrafts();
  const [filters, setFilters] = useFilters('text', 'category', 'changed');
  const shown = constants
    .filter((constant) => mentions(constant, filters.text ?? ''))
    .filter(({ category }) => category === (filters.category ?? category))
    .filter((constant) => !filters.changed || constant.value !== constant.default);
  return (
    <>
      <FilterBar>
        <SearchField label="Search" value={filters.text} onChange={(text) => setFilters({ text })} />
        <SelectField
          label="Category"
          any="All"
          options={categoriesOf(constants).map((category) => [category, titleOf(category)] as const)}
          value={filters.category}
          onChange={(category) => setFilters({ category })}
        />
        <CheckField
          label="Only changed"
          value={Boolean(filters.changed)}
          onChange={(changed) => setFilters({ changed: changed ? 'yes' : undefined })}
        />
      </FilterBar>
      {shown.length === 0 && <p class="empty">No constant fits. Widen the filters.</p>}
      {categoriesOf(shown).map((category) => (
        <Panel key={category} title={titleOf(category)}>
          <ul class="constant-list">
            {shown
              .filter((constant) => constant.category === category)
              .map((constant) => (
                <ConstantRow key={constant.name} constant={constant} editing={edit(constant)} />
              ))}
          </ul>
        </Panel>
      ))}
    </>
  );
}
