// The page of `parlour game dev`. The server holds the match, so a reload or a second tab loses nothing.
import '@parlour/client-kit/tokens.css';
import '@parlour/client-kit/base.css';
import '@parlour/client-kit/controls.css';
import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Command, Problem, Snapshot } from '../dev/protocol.ts';
import { Devices } from './devices.tsx';
import { LogPanel, StatePanel } from './inspector.tsx';
import { send, textOf } from './link.ts';
import { SetupForm } from './setup-form.tsx';
import { TimeBar } from './time-bar.tsx';
import './workbench.css';

const noticeMs = 5000;
const themes = { 'light dark': 'System theme', light: 'Light', dark: 'Dark' };
const zooms = { '': 'Fit', '0.6': '60%', '0.8': '80%', '1': '100%' };
const stopped: Problem = {
  title: 'The server has stopped',
  text: 'Run parlour game dev again, and this page goes on.',
};

function useSnapshot(): { snapshot: Snapshot | null; isCut: boolean } {
  const [latest, setLatest] = useState({ snapshot: null as Snapshot | null, isCut: false });
  useEffect(() => {
    const events = new EventSource('/events');
    events.onmessage = ({ data }) => setLatest({ snapshot: JSON.parse(data), isCut: false });
    events.onerror = () => setLatest(({ snapshot }) => ({ snapshot, isCut: true }));
    return () => events.close();
  }, []);
  return latest;
}

interface MenuProps {
  readonly label: string;
  readonly value: string;
  readonly choices: Readonly<Record<string, string>>;
  choose(value: string): void;
}

function Menu({ label, value, choices, choose }: MenuProps): VNode {
  return (
    <select aria-label={label} value={value} onChange={(event) => choose(event.currentTarget.value)}>
      {Object.entries(choices).map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>
  );
}

function Problems({ problems }: { problems: readonly Problem[] }): VNode {
  return (
    <div role="alert">
      {problems.map(({ title, text, place }) => (
        <div key={title} class="problem">
          <strong>{title}</strong>
          <code>{text}</code>
          {place && <code>at {place}</code>}
        </div>
      ))}
    </div>
  );
}

function Workbench({ snapshot, isCut }: { snapshot: Snapshot; isCut: boolean }): VNode {
  const { games, setup, position, path, loads, bots } = snapshot;
  const [language, setLanguage] = useState('en');
  const [theme, setTheme] = useState('light dark');
  const [zoom, setZoom] = useState('');
  const [isSettingUp, setSettingUp] = useState(false);
  const [notice, setNotice] = useState<{ text: string } | null>(null);
  const game = games.find(({ key }) => key === setup?.game);
  const name = game ? textOf(game, language).t(game.messageKeys.name) : path;
  const languages = Object.fromEntries(Object.keys(game?.messages ?? {}).map((code) => [code, code]));
  const seats = (position?.sights.length ?? 1) - 1;
  const hasBots = bots.slice(0, seats).some(Boolean);

  useEffect(() => {
    document.title = `${name} · game dev`;
    document.documentElement.style.colorScheme = theme;
  }, [name, theme]);
  useEffect(() => {
    const timer = setTimeout(() => setNotice(null), noticeMs);
    return () => clearTimeout(timer);
  }, [notice]);

  const notify = (text: string): void => setNotice({ text });
  async function run(command: Command): Promise<void> {
    const { refused } = await send(command);
    if (refused) notify(`That is refused: ${refused}`);
  }
  function toggleBots(): void {
    void run({
      type: 'bots',
      bots: Array.from({ length: hasBots ? 0 : seats }, (_, seat) => (seat > 0 || seats === 1 ? 'easy' : null)),
    });
  }

  return (
    <>
      <header class="top-bar">
        <img src={game?.icon ? `data:image/svg+xml,${encodeURIComponent(game.icon)}` : '/icon.svg'} alt="" />
        <div class="title">
          <h1>{name}</h1>
          <p key={loads} class="hint" data-reloaded={loads > 1}>
            {setup && `${setup.game} · seed ${setup.seed} · `}
            {loads > 1 ? `reloaded ${loads - 1}×` : 'watching for changes'}
          </p>
        </div>
        {game && setup && (
          <>
            {Object.keys(languages).length > 1 && (
              <Menu label="Language" value={language} choices={languages} choose={setLanguage} />
            )}
            <Menu label="Theme" value={theme} choices={themes} choose={setTheme} />
            <Menu label="Size" value={zoom} choices={zooms} choose={setZoom} />
            {game.joinsLate && (
              <button type="button" onClick={() => run({ type: 'join' })}>
                Add a latecomer
              </button>
            )}
            <button type="button" onClick={toggleBots}>
              {hasBots ? 'Take the bots out' : 'Fill with bots'}
            </button>
            <button type="button" onClick={() => run({ type: 'start', ...setup })}>
              Restart
            </button>
            <button type="button" class="main-action" onClick={() => setSettingUp(true)}>
              New match…
            </button>
            {isSettingUp && <SetupForm games={games} current={game} setup={setup} close={() => setSettingUp(false)} />}
          </>
        )}
      </header>
      <main class="room">
        <Problems problems={isCut ? [stopped] : snapshot.problems} />
        {game && position ? (
          <Devices {...{ snapshot, game, position, language, theme, run, notify }} zoom={Number(zoom) || null} />
        ) : (
          <p class="empty muted">Mend it and save the file, or choose other options. The boards appear here.</p>
        )}
        <div class="notice" role="status">
          {notice && <p>{notice.text}</p>}
        </div>
      </main>
      <aside class="side">
        <StatePanel snapshot={snapshot} />
        <LogPanel snapshot={snapshot} run={run} />
      </aside>
      <TimeBar snapshot={snapshot} run={run} />
    </>
  );
}

function Page(): VNode {
  const { snapshot, isCut } = useSnapshot();
  return snapshot ? <Workbench snapshot={snapshot} isCut={isCut} /> : <Problems problems={isCut ? [stopped] : []} />;
}

export default function start(): void {
  render(<Page />, document.body);
}
