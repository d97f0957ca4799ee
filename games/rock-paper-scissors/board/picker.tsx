import { usePage } from 'parlour/board/preact';
import type { TargetedKeyboardEvent, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Gesture } from '../circle.ts';
import { Circle, TokenFace } from './circle.tsx';
import { type Win, winsAmong } from './variants.ts';

const clockwise: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

interface Props {
  readonly gestures: readonly Gesture[];
  readonly lit: readonly Win[];
  readonly chosen: Gesture | null;
  readonly open: boolean;
  /** Whether to look closed. A last round's chant must not, or it would give the ending away. */
  readonly resting: boolean;
  onPick(gesture: Gesture): void;
}

function isShortcut({ altKey, ctrlKey, metaKey, repeat, target }: KeyboardEvent): boolean {
  const typing = target instanceof Element && target.closest('input, textarea, select, dialog') !== null;
  return !(altKey || ctrlKey || metaKey || repeat || typing);
}

/** The circle of who beats whom, as buttons. The arrow keys go round it, and a number key throws at once. */
export function Picker({ gestures, lit, chosen, open, resting, onPick }: Props): VNode {
  const { t } = usePage();

  useLayoutEffect(() => {
    if (!open) return;
    function pickByNumber(event: KeyboardEvent): void {
      const gesture = gestures[Number(event.key) - 1];
      if (gesture && isShortcut(event)) onPick(gesture);
    }
    document.addEventListener('keydown', pickByNumber);
    return () => document.removeEventListener('keydown', pickByNumber);
  }, [open, gestures, onPick]);

  function goRound(event: TargetedKeyboardEvent<HTMLElement>, index: number): void {
    const step = clockwise[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = (index + step + gestures.length) % gestures.length;
    event.currentTarget.parentElement?.querySelectorAll('button')[next]?.focus();
  }

  function strengthsOf(gesture: Gesture): string {
    const wins = winsAmong(gestures).filter(({ winner }) => winner === gesture);
    return wins.map(({ reason }) => t(reason)).join(' ');
  }

  return (
    <fieldset
      class="gesture-picker"
      aria-label={t('gestures.picker')}
      data-columns={gestures.length}
      data-resting={resting}
    >
      <Circle
        gestures={gestures}
        lit={lit}
        token={(gesture, index, style) => (
          <button
            key={gesture}
            type="button"
            class="gesture-token"
            style={style}
            title={strengthsOf(gesture)}
            aria-keyshortcuts={String(index + 1)}
            aria-pressed={gesture === chosen}
            aria-disabled={!open}
            onClick={() => open && onPick(gesture)}
            onKeyDown={(event) => goRound(event, index)}
          >
            <TokenFace gesture={gesture} />
            <span class="gesture-key" data-key={index + 1} aria-hidden="true" />
          </button>
        )}
      />
    </fieldset>
  );
}
