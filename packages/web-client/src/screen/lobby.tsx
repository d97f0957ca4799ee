import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Counter, Person } from '../contest/person.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { Frame } from './frame.tsx';
import { Invitation } from './invitation.tsx';
import { useShow } from './show.ts';
import './lobby.css';

/** How many names can be read from a sofa, alone and beside a crowd. */
const mostNames = { alone: 39, withCrowd: 18 };

/** Before the first contest: the way in, and who has come. In a crowd the newest are named, so each sees their own. */
export function Lobby(): VNode {
  const { t } = useTranslation();
  const { room, speakers, personOf } = useShow();
  const people = room.members.map(({ player }) => personOf(player.id));
  const crowd = people.length > mostNames.alone ? people.slice(0, -mostNames.withCrowd) : [];
  const size = people.length <= 6 ? 'large' : people.length <= 14 ? 'medium' : 'small';

  const before = useRef(people.length);
  useEffect(() => {
    if (people.length > before.current) speakers.play('arrival');
    before.current = people.length;
  }, [people.length]);

  return (
    <Frame title={t('screen.welcome')} say="screen.say.lobby" noCorner>
      <Invitation />
      <section class="screen-people">
        <h2>{t('screen.here', { count: people.length })}</h2>
        <ul data-size={size}>
          {people.slice(crowd.length).map((player) => (
            <li key={player.id}>
              <Person player={player} />
            </li>
          ))}
        </ul>
        <div class="screen-crowd">
          {crowd.map((player) => (
            <Counter key={player.id} player={player} />
          ))}
        </div>
      </section>
    </Frame>
  );
}
