import type { Database } from '../core/database/Database';
import type { Authenticator } from '../core/http/admit';
import { rateLimit } from '../core/http/rateLimit';
import type { RouteSetup } from '../core/http/registerRoutes';
import { Pins } from '../core/Pins';
import { Vault } from '../core/Vault';
import { vaultPurposes } from '../core/vaultPurposes';
import { FileWorkers } from '../core/workers/FileWorkers';

const secret = 'a secret that only the tests use';
const noOne = async () => null;

/** For a test that registers routes of its own. */
export function routeSetup(database: Database, byToken: Authenticator['byToken'] = noOne): RouteSetup {
  return {
    database,
    authenticator: { byToken, bySignedUrl: noOne, operatorByToken: noOne },
    countRequest: rateLimit(0),
    answerVault: new Vault(secret, vaultPurposes.answers),
    pins: new Pins(secret),
    fileWorkers: new FileWorkers(),
  };
}
