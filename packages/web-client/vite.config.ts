import { mergeConfig } from 'vite';
import { clientConfig } from '../../scripts/client-config.ts';

// Left alone, the table's script is cut into 16 files for other pages to share, and small files compress badly.
const groups = [
  { name: 'site', tags: ['$initial'] },
  { name: 'table-page', test: /table-page\.tsx$/ },
];

export default mergeConfig(clientConfig({ root: import.meta.dirname, name: 'web', path: '/' }), {
  build: { rolldownOptions: { output: { codeSplitting: { groups } } } },
});
