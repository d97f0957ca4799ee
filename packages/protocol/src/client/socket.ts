export interface SocketListeners {
  opened(): void;
  received(text: string): void;
  /** Also when it never opened. */
  closed(code: number): void;
}

export interface Socket {
  send(text: string): void;
  /** Must leave nothing that waits for the other end, which may be gone. */
  close(): void;
}

export type OpenSocket = (url: string, headers: Record<string, string>, listeners: SocketListeners) => Socket;
