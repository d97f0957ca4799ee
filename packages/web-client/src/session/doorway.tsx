import { useStore } from '@parlour/client-kit/store.ts';
import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { Lamp } from '../ui/lamp.tsx';
import { Failure, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { NameField } from './name-field.tsx';
import type { KnownVisitor } from './session.ts';

interface Welcome {
  readonly title: string;
  /** The label of the button that lets a newcomer in. */
  readonly action: string;
  /** The code that they came by, without which a private server takes no guest. */
  readonly code?: string;
}

interface DoorwayProps extends Welcome {
  /** The page seats the player with others, so a guest who has only played alone is asked too. */
  readonly seats?: boolean;
  children(visitor: KnownVisitor): VNode;
}

/** Wraps a page that needs a player: a newcomer is asked their name first. */
export function Doorway({ children, seats = false, ...welcome }: DoorwayProps): VNode {
  const { session } = useServices();
  const visitor = useStore(session.visitor);
  const account = useStore(session.account);
  switch (visitor.state) {
    case 'known':
      return seats && account?.unnamed ? <NameForm {...welcome} /> : children(visitor);
    case 'checking':
      return <Spinner />;
    case 'failed':
      return <Failure error={visitor.error} retry={session.identify} />;
    case 'newcomer':
      return <NameForm {...welcome} />;
  }
}

function NameForm({ title, action, code }: Welcome): VNode {
  const { session } = useServices();
  const [name, setName] = useState('');
  const entering = useAction();
  useTitle(title);

  function submit(event: Event): void {
    event.preventDefault();
    entering.run(() => session.enter(name, code));
  }

  return (
    <form class="card narrow" onSubmit={submit}>
      <Lamp />
      <h1>{title}</h1>
      <NameField name={name} error={entering.error} onInput={setName} />
      <button type="submit" class="button primary" aria-disabled={entering.busy}>
        {action}
      </button>
    </form>
  );
}
