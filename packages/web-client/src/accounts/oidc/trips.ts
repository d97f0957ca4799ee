import { readStored, store } from '../../ui/storage.ts';

/** A visit to the identity provider that this browser has begun. */
export interface Trip {
  readonly state: string | null;
  /** Finishes the sign-in. Since no other browser has it, nobody can be lured into finishing someone else's. */
  readonly key: string;
  /** The page to return to. It never leaves this browser. */
  readonly path: string;
}

const storageKey = 'parlour.signIns';
/** Several tabs may be on their way at once. */
const maxTrips = 10;

/** Leaves by script, since the pages' security policy lets no form lead to another site. */
export function depart({ url, key }: { url: string; key: string }, path: string): void {
  const trip: Trip = { state: new URL(url).searchParams.get('state'), key, path };
  store(storageKey, JSON.stringify([trip, ...readTrips()].slice(0, maxTrips)));
  location.assign(url);
}

/** The one that the provider's answer in this page's address belongs to. */
export function findTrip(): Trip | undefined {
  const state = new URLSearchParams(location.search).get('state');
  return readTrips().find((trip) => trip.state === state);
}

export function forgetTrip({ key }: Trip): void {
  store(storageKey, JSON.stringify(readTrips().filter((trip) => trip.key !== key)));
}

function readTrips(): Trip[] {
  return JSON.parse(readStored(storageKey) ?? '[]');
}
