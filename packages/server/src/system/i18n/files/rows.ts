export interface FileProblem {
  /** Null for the file as a whole. */
  readonly line: number | null;
  readonly message: string;
}

/** What could be read of a file, and what could not. */
export interface Reading {
  readonly rows: { readonly line: number; readonly key: string; readonly text: string }[];
  readonly problems: FileProblem[];
}

export function unreadable(line: number | null, message: string): Reading {
  return { rows: [], problems: [{ line, message }] };
}

export function countLineBreaks(text: string): number {
  return text.split('\n').length - 1;
}
