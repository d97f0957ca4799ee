import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../kit/services.ts';
import type { InputOf, OutputOf } from '../session/session.ts';

const pauseMs = 500;

/** Asks once the typing pauses, unless the input is null. The last answer stays until the next comes. */
export function usePreview<Name extends 'brand.preview' | 'pages.preview'>(
  command: Name,
  input: InputOf<Name> | null,
): { value?: OutputOf<Name>; error: unknown } {
  const { call } = useServices();
  const [last, setLast] = useState<{ value?: OutputOf<Name>; error: unknown }>({ error: null });

  useEffect(() => {
    if (input === null) return;
    let wanted = true;
    const timer = setTimeout(() => {
      call(command, input).then(
        (value) => wanted && setLast({ value, error: null }),
        (error: unknown) => wanted && setLast(({ value }) => ({ value, error })),
      );
    }, pauseMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(input)]);

  return last;
}
