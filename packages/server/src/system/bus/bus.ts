export interface Subscriber {
  onHint(hint: string): void;
  /** Hints may have been lost: read the truth again. */
  onGap(): void;
}

/** Carries hints between nodes, never the truth. A node does not hear its own hints. */
export interface Bus {
  /** Call after the commit. Hints are coalesced, and dropped if the bus is down. */
  publish(topic: string, hint: string): void;
  /** Returns the way to unsubscribe. Cheap enough for one topic per match. */
  subscribe(topic: string, subscriber: Subscriber): () => void;
}
