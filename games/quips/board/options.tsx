import type { OptionsForm } from 'parlour/board';
import { TimersField } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { lengthOf, limits, parsePrompts } from '../text.ts';

export function Options(form: OptionsForm): VNode {
  const { value, change, t } = form;
  const id = `quips-${useId()}`;
  const pasted = String(value.prompts ?? '');

  function problemWith(text: string): string {
    if (text.length > limits.ownPrompts) return t('options.tooMany', { most: limits.ownPrompts });
    const long = parsePrompts(text).find((line) => lengthOf(line) > limits.prompt);
    return long ? t('options.tooLong', { start: long.slice(0, 20), most: limits.prompt }) : '';
  }

  function paste(field: HTMLTextAreaElement): void {
    // The browser then refuses to send the form, and says why at the field.
    field.setCustomValidity(problemWith(field.value));
    change({ ...value, prompts: field.value });
  }

  return (
    <div class="quips-options">
      <TimersField form={form} />
      <label class="quips-check">
        <input
          type="checkbox"
          checked={value.review === true}
          onChange={({ currentTarget }) => change({ ...value, review: currentTarget.checked })}
        />
        {t('review')}
      </label>
      <div class="field">
        <label for={`${id}-prompts`}>{t('prompts')}</label>
        <textarea
          id={`${id}-prompts`}
          rows={3}
          aria-describedby={`${id}-hint`}
          value={pasted}
          onInput={({ currentTarget }) => paste(currentTarget)}
        />
        <p id={`${id}-hint`} class="hint">
          {t('options.count', { count: parsePrompts(pasted).length })}
        </p>
      </div>
    </div>
  );
}
