/** A worded letter, as `mail.enqueue` stores it. */
export interface Draft {
  readonly id: string;
  readonly template: string;
  readonly language: string;
  readonly recipient: string;
  readonly queuedAt: number;
  readonly content: {
    readonly messageId: string;
    readonly subject: string;
    readonly text: string;
    readonly html: string;
    readonly unsubscribeUrl: string | null;
  };
}

export interface ClaimedDraft extends Draft {
  /** Counts from 1. */
  readonly attempt: number;
}

export interface MailViews {
  'mail.letters': {
    id: string;
    template: string;
    language: string;
    recipient: string;
    status: 'queued' | 'sent' | 'failed';
    queuedAt: number;
    dueAt: number | null;
    claimed: boolean;
    attempts: number;
    lastError: string | null;
    endedAt: number | null;
  };
}

export interface MailProcedures {
  'mail.post': { args: { draft: Draft }; result: 'queued' };
  'mail.claim': { args: { limit: number; until: number; now: number }; result: ClaimedDraft[] };
  'mail.settle': {
    args: { id: string; attempt: number; error: string | null; retryAt: number | null; now: number };
    result: 'settled' | 'superseded';
  };
  'mail.retry': { args: { id: string | null; now: number }; result: number };
  'mail.cleanUp': { args: { before: number; limit: number }; result: number };
}
