interface Party {
  id: string;
  name: string;
  kind: 'guest' | 'account' | 'bot';
}

type Status = 'open' | 'resolved' | 'dismissed';

export interface ReportsViews {
  'reports.reports': {
    id: string;
    kind: 'player' | 'bug';
    reporterId: string;
    subjectId: string | null;
    reporter: Party;
    subject: Party | null;
    matchId: string | null;
    text: string;
    createdAt: number;
    status: Status;
    answer: string | null;
    answeredBy: string | null;
    answeredAt: number | null;
  };
}

export interface ReportsProcedures {
  'reports.file': {
    args: {
      id: string;
      reporterId: string;
      subjectId: string | null;
      matchId: string | null;
      text: string;
      now: number;
    };
    result: 'filed' | 'repeated' | 'player_not_found' | 'match_not_found';
  };
  'reports.answer': {
    args: { id: string; status: Status; answer: string; administrator: string; now: number };
    result: boolean;
  };
  'reports.prune': { args: { before: number; limit: number }; result: number };
}
