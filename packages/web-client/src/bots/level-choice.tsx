import type { BotLevel } from '@parlour/engine';
import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { Choice } from '../ui/choice.tsx';
import { levelNames, levels } from './levels.ts';

interface LevelChoiceProps {
  /** Those that the game has. */
  readonly levels?: readonly BotLevel[];
  readonly value: BotLevel;
  onChange(level: BotLevel): void;
}

export function LevelChoice({ levels: offered = levels, ...props }: LevelChoiceProps): VNode | null {
  const { t } = useTranslation();
  const options = offered.map((value) => ({ value, label: t(levelNames[value]) }));
  return options.length > 1 ? <Choice legend={t('bot.level')} options={options} {...props} /> : null;
}
