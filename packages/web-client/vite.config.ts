import { clientConfig } from '../../scripts/client-config.ts';

export default clientConfig({ root: import.meta.dirname, name: 'web', path: '/' });
