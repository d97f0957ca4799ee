interface Language {
  code: string;
  name: string;
  direction: 'ltr' | 'rtl';
}

export interface I18nViews {
  'i18n.languages': Language;
  'i18n.edits': { language: string; key: string; text: string; changedBy: string; changedAt: number };
  'i18n.revisions': { revision: number };
}

export interface I18nProcedures {
  'i18n.addLanguage': { args: Language & { limit: number }; result: 'added' | 'exists' | 'too_many' };
  'i18n.removeLanguage': { args: { code: string }; result: 'removed' | 'not_found' };
  'i18n.editMessages': {
    args: { language: string; isShipped: boolean; texts: Record<string, string | null>; actor: string; now: number };
    result: 'stored' | 'not_found';
  };
  'i18n.chooseLanguage': { args: { playerId: string; language: string | null }; result: 'chosen' };
}
