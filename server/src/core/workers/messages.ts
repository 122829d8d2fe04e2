import type { FieldErrors } from '../http/Problem';

/** From the server. A worker makes one output for each `next`, so neither side runs far ahead of the other. */
export type Request =
  | { kind: 'start'; task: string; input: unknown }
  | { kind: 'next' }
  | { kind: 'chunk'; chunk: Buffer | undefined };

export type Reply<Output = unknown> =
  | { kind: 'read' }
  | { kind: 'output'; output: Output }
  | { kind: 'done'; residentBytes: number }
  | { kind: 'refused'; residentBytes: number; status: number; detail: string; errors?: FieldErrors }
  | { kind: 'failed'; stack: string };
