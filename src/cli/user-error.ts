/** Something that the user can put right. The command line prints its message alone. */
export class UserError extends Error {}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOSPC: 'the disk is full',
  EADDRINUSE: 'it is in use. Choose another with --port, or --port 0 for any free one',
};

/** A handler that turns the system's error into one line: what could not be done, and why. */
export const explain =
  (attempt: string) =>
  (error: NodeJS.ErrnoException): never => {
    throw error instanceof UserError
      ? error
      : new UserError(`Cannot ${attempt}: ${CAUSES[error.code ?? ''] ?? error.message}.`);
  };
