import type { BotLevel } from '@parlour/engine';
import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { Choice } from '../ui/choice.tsx';
import { levelNames, levels } from './levels.ts';

export function LevelChoice(props: { value: BotLevel; onChange(level: BotLevel): void }): VNode {
  const { t } = useTranslation();
  const options = levels.map((value) => ({ value, label: t(levelNames[value]) }));
  return <Choice legend={t('bot.level')} options={options} {...props} />;
}
