import type { Language } from './i18n.ts';

const rightToLeftScripts = ['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Samr', 'Syrc', 'Thaa'];

/** The language that a tag such as `pt_br` stands for, or null if it is no tag. */
export function describeTag(tag: string): Language | null {
  const hyphenated = tag.replaceAll('_', '-');
  if (!/^[a-z]{2,3}(-|$)/i.test(hyphenated)) return null;
  try {
    const locale = new Intl.Locale(hyphenated);
    const code = locale.baseName;
    const name = new Intl.DisplayNames([code, 'en'], { type: 'language' }).of(code) ?? code;
    return {
      code,
      name: name.replace(/^./u, (initial) => initial.toLocaleUpperCase(code)),
      direction: rightToLeftScripts.includes(locale.maximize().script ?? '') ? 'rtl' : 'ltr',
    };
  } catch {
    return null;
  }
}
