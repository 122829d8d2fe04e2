import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from '../core/database/Database';
import { promptly } from '../core/database/promptly';

/** What one server tells Prometheus. No label names a partner, a person or an item. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly requests = new Histogram({
    name: 'patchbay_request_duration_seconds',
    help: 'How long requests took to answer',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 30],
    registers: [this.registry],
  });
  private readonly databaseUp = new Gauge({
    name: 'patchbay_database_up',
    help: '1 if this server can reach its database',
    registers: [this.registry],
  });
  private readonly jobs = new Gauge({
    name: 'patchbay_jobs',
    help: 'Jobs in the queue that all servers share: due, waiting or given_up',
    labelNames: ['kind', 'state'],
    registers: [this.registry],
  });

  constructor(private readonly database: Database) {}

  get contentType(): string {
    return this.registry.contentType;
  }

  /** Adds memory, CPU and the event loop's lag. Their observers last as long as the process. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }

  watchRequests(app: FastifyInstance): void {
    app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
      // The route's pattern, since a label for each address would grow without end.
      const route = routeOptions.url ?? 'none';
      this.requests.observe({ method, route, status: statusCode }, elapsedTime / 1000);
    });
  }

  /** Also works while the database is away, which is when it matters. */
  async report(): Promise<string> {
    const counts = await promptly(
      this.database.as(null)((tx) =>
        sql<{ kind: string; state: string; count: number }>`select * from job_counts()`.execute(tx),
      ),
    ).catch(() => undefined);
    this.databaseUp.set(counts ? 1 : 0);
    this.jobs.reset();
    for (const { count, ...labels } of counts?.rows ?? []) this.jobs.set(labels, count);
    return this.registry.metrics();
  }
}
