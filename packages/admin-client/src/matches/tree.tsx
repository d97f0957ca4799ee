import type { VNode } from 'preact';

/** What is no longer than this as JSON is easier to read on one line. */
const maxLineLength = 80;

function isBranch(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function fitsOneLine(value: object): boolean {
  return JSON.stringify(value).length <= maxLineLength || (Array.isArray(value) && !value.some(isBranch));
}

/** Any JSON value, as nested lists of names and values. */
function Tree({ value }: { value: unknown }): VNode {
  if (isBranch(value) && !fitsOneLine(value)) return <Members value={value} />;
  return <code>{JSON.stringify(value, null, 1)?.replace(/\n */g, ' ')}</code>;
}

export function Members({ value }: { value: object }): VNode {
  return (
    <dl class="tree">
      {Object.entries(value).map(([name, member]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Tree value={member} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
