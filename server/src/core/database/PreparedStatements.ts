import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Connection } from 'pg';

/** Each holds its plan in the database's memory. */
export const mostPrepared = 100;

/** The statements that one connection has prepared. */
export class PreparedStatements {
  private readonly byText = new LRUCache<string, { name: string; isSure: boolean }>({ max: mostPrepared });

  constructor(private readonly connection: Connection) {}

  /** Sends what it takes to prepare the statement, if anything, and gives its name. */
  nameFor(text: string): string {
    const known = this.byText.get(text);
    if (known?.isSure) return known.name;

    // From the text, so that behind a pooler no name can stand for another client's statement.
    const name = `patchbay_${createHash('sha256').update(text).digest('hex').slice(0, 32)}`;
    const dropped = !known && this.byText.size === mostPrepared ? this.byText.pop() : undefined;
    // Closing a statement that does not exist is no error.
    for (const each of new Set([dropped?.name ?? name, name]))
      this.connection.close({ type: 'S', name: each }, true);
    this.connection.parse({ name, text, types: [] }, true);
    this.byText.set(text, { name, isSure: true });
    return name;
  }

  /** For after an error, which may have kept the statement from being prepared. */
  doubt(text: string): void {
    const known = this.byText.get(text);
    if (known) known.isSure = false;
  }
}
