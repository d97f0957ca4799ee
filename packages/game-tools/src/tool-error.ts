/** A request that cannot be met, for a reason that the author can mend. Its message is one line. */
export class ToolError extends Error {
  override readonly name = 'ToolError';
}
