import { randomUUID } from 'node:crypto';
import { addAbortSignal } from 'node:stream';
import { limits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Database } from '../core/database/Database';
import { bytes } from '../core/http/bytes';
import { Download } from '../core/http/Download';
import { conflict } from '../core/http/Problem';
import { route, type Route } from '../core/http/route';
import { email, id, object, text } from '../core/schema';
import { makePasswordLink } from '../identity/links/passwordLinks';
import { createPartner } from '../identity/partners';
import { hashPassword } from '../identity/passwords';
import { NewPassword } from '../identity/schemas';
import { createUser, namesIn } from '../identity/users';
import { dump } from './backup/dump';
import type { Metrics } from './Metrics';
import { refuseTeams } from './refuseTeams';

const Partner = object({ id: id(), name: Type.String(), created_at: Type.String({ format: 'date-time' }) });

export function operationRoutes(database: Database, metrics: Metrics, publicUrl: string): Route[] {
  let isBackingUp = false;
  return [
    route({
      method: 'POST',
      path: '/operator/v1/partners',
      summary: 'Create a partner with its first user',
      access: 'operator',
      body: object({
        name: text(limits.name),
        email: email(),
        user_name: Type.Optional(text(limits.name)),
        password: Type.Optional(NewPassword),
      }),
      status: 201,
      response: object({
        id: id(),
        password_link: Type.Optional(
          Type.String({ description: 'Without `password`: where the user chooses one. It works once' }),
        ),
      }),
      async handle({ actor, body }) {
        refuseTeams(actor);
        const password_hash = body.password && (await hashPassword(body.password));
        const partnerId = randomUUID();
        return database.as({ partnerId })(async (tx) => {
          await createPartner(tx, body.name.trim());
          const user = { email: body.email, ...namesIn(body.user_name ?? body.name), password_hash };
          const userId = await createUser(tx, user);
          if (password_hash) return { id: partnerId };
          const link = await makePasswordLink(
            tx,
            { userId, email: body.email, purpose: 'welcome' },
            publicUrl,
          );
          return { id: partnerId, password_link: link };
        });
      },
    }),
    route({
      method: 'GET',
      path: '/operator/v1/partners',
      summary: 'List the partners, oldest first',
      access: 'operator',
      response: object({ data: Type.Array(Partner) }),
      async handle({ actor, transact }) {
        refuseTeams(actor);
        const { rows } = await transact((tx) =>
          sql<Static<typeof Partner>>`select * from all_partners()`.execute(tx),
        );
        return { data: rows };
      },
    }),
    route({
      method: 'GET',
      path: '/operator/v1/backup',
      summary: 'Download a backup of the whole installation',
      access: 'operator',
      response: bytes('What `patchbay restore` reads'),
      async handle({ actor, signal }) {
        refuseTeams(actor);
        if (isBackingUp) throw conflict('This server is making another backup. Try again when that is done.');
        isBackingUp = true;
        const backup = dump(database, () => (isBackingUp = false));
        return new Download('patchbay.backup', 'application/gzip', addAbortSignal(signal, backup));
      },
    }),
    route({
      method: 'GET',
      path: '/metrics',
      summary: "This server's metrics, for Prometheus",
      access: 'operator',
      response: bytes("Prometheus's text format"),
      async handle({ actor }) {
        refuseTeams(actor);
        return new Download(
          'metrics.txt',
          metrics.contentType,
          Buffer.from(await metrics.report()),
          'inline',
        );
      },
    }),
  ];
}
