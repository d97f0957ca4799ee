import type { OptionsForm } from 'parlour/board';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { optionRanges } from '../terms.ts';
import { describeTime } from './words.ts';

type Name = keyof typeof optionRanges;

const paces = [2, 5, 10, 30, 60, 300, 900, 3600];
const lengths = [75, 150, optionRanges.lastTick.usual, 720, 1500];
/** Latecomers may join during this part of the game. */
const doors = [0, 1 / 3, 2 / 3];

interface MenuProps {
  readonly label: string;
  readonly choices: readonly number[];
  readonly value: number;
  readonly children?: ComponentChildren;
  describe(choice: number): string;
  onChange(choice: number): void;
}

function Menu({ label, choices, value, children, describe, onChange }: MenuProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {[...new Set([...choices, value])]
          .sort((a, b) => a - b)
          .map((choice) => (
            <option key={choice} value={choice}>
              {describe(choice)}
            </option>
          ))}
      </select>
      {children}
    </div>
  );
}

export function Options(form: OptionsForm): VNode {
  const { value, change, t } = form;
  const chosen = (name: Name): number => Number(value[name] ?? optionRanges[name].usual);
  const [tickSeconds, lastTick, joinUntil] = [chosen('tickSeconds'), chosen('lastTick'), chosen('joinUntil')];
  const timeOf = (ticks: number): string => describeTime(form, ticks * tickSeconds);
  return (
    <>
      <Menu
        label={t('options.pace')}
        choices={paces}
        value={tickSeconds}
        describe={(seconds) => describeTime(form, seconds)}
        onChange={(seconds) => change({ ...value, tickSeconds: seconds })}
      />
      <Menu
        label={t('options.length')}
        choices={lengths}
        value={lastTick}
        describe={(ticks) => t('options.ticks', { ticks, time: timeOf(ticks) })}
        onChange={(ticks) =>
          change({ ...value, lastTick: ticks, joinUntil: Math.round((joinUntil * ticks) / lastTick) })
        }
      >
        <p class="hint">{t(tickSeconds < 300 ? 'options.live' : 'options.slow')}</p>
      </Menu>
      <Menu
        label={t('options.door')}
        choices={doors.map((share) => Math.round(share * lastTick))}
        value={joinUntil}
        describe={(ticks) => (ticks === 0 ? t('options.shut') : t('options.until', { time: timeOf(ticks) }))}
        onChange={(ticks) => change({ ...value, joinUntil: ticks })}
      />
    </>
  );
}
