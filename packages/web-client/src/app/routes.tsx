import type { PageName } from '@parlour/protocol';
import type { VNode } from 'preact';
import { HomePage } from '../home/home-page.tsx';
import { parseCode } from '../join/code.ts';
import { JoinPage } from '../join/join-page.tsx';
import { lazy } from './lazy.ts';

const TablePage = lazy(async () => (await import('../table/table-page.tsx')).TablePage);
const ReplayPage = lazy(async () => (await import('../replay/replay-page.tsx')).ReplayPage);
const HostPage = lazy(async () => (await import('../room/host-page.tsx')).HostPage);
const RoomPage = lazy(async () => (await import('../room/room-page.tsx')).RoomPage);
const GamePage = lazy(async () => (await import('../start/game-page.tsx')).GamePage);
const HistoryPage = lazy(async () => (await import('../history/history-page.tsx')).HistoryPage);
const RegisterPage = lazy(async () => (await import('../accounts/register-page.tsx')).RegisterPage);
const LoginPage = lazy(async () => (await import('../accounts/login-page.tsx')).LoginPage);
const CallbackPage = lazy(async () => (await import('../accounts/oidc/callback-page.tsx')).CallbackPage);
const ForgotPage = lazy(async () => (await import('../accounts/forgot-page.tsx')).ForgotPage);
const ResetPage = lazy(async () => (await import('../accounts/reset-page.tsx')).ResetPage);
const ConfirmPage = lazy(async () => (await import('../accounts/confirm-page.tsx')).ConfirmPage);
const SettingsPage = lazy(async () => (await import('../accounts/settings/settings-page.tsx')).SettingsPage);
const UnsubscribePage = lazy(async () => (await import('../accounts/unsubscribe-page.tsx')).UnsubscribePage);
const VacationPage = lazy(async () => (await import('../states/vacation-page.tsx')).Page);
const ReportPage = lazy(async () => (await import('../reports/report-page.tsx')).Page);
const LobbyPage = lazy(async () => (await import('../lobby/lobby-page.tsx')).LobbyPage);
const QuickMatchPage = lazy(async () => (await import('../lobby/quick-match-page.tsx')).QuickMatchPage);
const LeaderboardPage = lazy(async () => (await import('../leaderboards/leaderboard-page.tsx')).LeaderboardPage);
const ScreenDoor = lazy(async () => (await import('../screen/door.tsx')).Door);
const Screen = lazy(async () => (await import('../screen/screen.tsx')).Screen);
const ProfilePage = lazy(async () => (await import('../profile/profile-page.tsx')).ProfilePage);
const WrittenPage = lazy(async () => (await import('../brand/written-page.tsx')).WrittenPage);

interface Route {
  readonly pattern: RegExp;
  /** Takes the pattern's groups. Null passes the path on to the next route. */
  page(...groups: string[]): VNode | null;
}

/** The shared screen fills the display, with none of the site round it. */
export const screenPath = /^screen\/r\/([\w-]{1,64})$/;

/** The first route that fits wins. A fixed path needs a vowel in it, or it could hide a table's code. */
const routes: readonly Route[] = [
  { pattern: /^$/, page: () => <HomePage /> },
  { pattern: /^m\/([\w-]{1,64})$/, page: (matchId) => <TablePage matchId={matchId} /> },
  { pattern: /^m\/([\w-]{1,64})\/replay$/, page: (matchId) => <ReplayPage matchId={matchId} /> },
  { pattern: /^host$/, page: () => <HostPage /> },
  { pattern: /^r\/([\w-]{1,64})$/, page: (roomId) => <RoomPage roomId={roomId} /> },
  { pattern: /^lobby$/, page: () => <LobbyPage /> },
  {
    pattern: /^(bot-)?leaderboards(?:\/(.+))?$/,
    page: (bots, path = '') => <LeaderboardPage path={path} botAccounts={Boolean(bots)} />,
  },
  { pattern: /^players\/([\w-]{1,64})$/, page: (playerId) => <ProfilePage playerId={playerId} /> },
  { pattern: /^history$/, page: () => <HistoryPage /> },
  { pattern: /^register$/, page: () => <RegisterPage /> },
  { pattern: /^login$/, page: () => <LoginPage /> },
  { pattern: /^oidc\/callback$/, page: () => <CallbackPage /> },
  { pattern: /^forgot$/, page: () => <ForgotPage /> },
  { pattern: /^reset$/, page: () => <ResetPage /> },
  { pattern: /^confirm$/, page: () => <ConfirmPage /> },
  { pattern: /^settings$/, page: () => <SettingsPage /> },
  { pattern: /^vacation$/, page: () => <VacationPage /> },
  { pattern: /^(privacy|terms|contact)$/, page: (name) => <WrittenPage name={name as PageName} /> },
  { pattern: /^report$/, page: () => <ReportPage /> },
  { pattern: /^unsubscribe\/([\w-]{1,64})$/, page: (key) => <UnsubscribePage mailKey={key} /> },
  {
    pattern: /^games\/([\w-]+)(\/listed)?$/,
    page: (id, listed) => <GamePage id={id} listed={Boolean(listed)} />,
  },
  { pattern: /^screen(?:\/([a-z-]+))?$/i, page: (code = '') => <ScreenDoor code={code} /> },
  { pattern: screenPath, page: (roomId) => <Screen roomId={roomId} /> },
  { pattern: /^quick\/([\w-]+)$/, page: (id) => <QuickMatchPage id={id} /> },
  {
    pattern: /^([a-z-]+)$/i,
    page: (typed) => {
      const code = parseCode(typed);
      return code === null ? null : <JoinPage code={code} />;
    },
  },
];

export function findPage(path: string): VNode | null {
  for (const route of routes) {
    const groups = route.pattern.exec(path)?.slice(1);
    const page = groups && route.page(...groups);
    if (page) return page;
  }
  return null;
}
