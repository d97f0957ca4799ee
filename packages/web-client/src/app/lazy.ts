import { createLazy } from '@parlour/client-kit/lazy.tsx';
import { Broken, Spinner } from '../ui/notices.tsx';

export const lazy = createLazy({ Spinner, Broken });
