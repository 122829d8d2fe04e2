import cors from '@fastify/cors';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { apiSections } from './api';
import type { Authenticator } from './core/http/admit';
import { drainConnections } from './core/http/drainConnections';
import { sendProblem } from './core/http/errors';
import { acceptedLanguage } from './core/language/languages';
import { translateAnswer } from './core/language/translateAnswer';
import { describeApi } from './core/http/openapi';
import { notFound } from './core/http/Problem';
import { rateLimit } from './core/http/rateLimit';
import { changeHeader, registerRoutes } from './core/http/registerRoutes';
import { securityHeaders } from './core/http/securityHeaders';
import { registerServiceRoutes } from './core/http/serviceRoutes';
import { describeEvents } from './events/eventTypes';
import { serveFiles } from './provisioning/serveFiles';
import { proxyBackends } from './remotes/backend/proxy';
import type { Services } from './services';

/** The API, ready to listen or to be called with `inject`. */
export async function createApp(services: Services, log: FastifyBaseLogger): Promise<FastifyInstance> {
  const { database, sessions, signedUrls, operators, answerVault, pins, metrics, config } = services;
  const headers = securityHeaders(config.publicUrl);
  const app = Fastify({
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    // These are refused before any hook runs.
    frameworkErrors: (error, request, reply) => sendProblem(error, request, reply.headers(headers)),
  });
  drainConnections(app);
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler(() => Promise.reject(notFound('route')));

  app.addHook('onResponse', async (request, reply) => {
    // Without the query string, which holds what people search for, and without a device's secret.
    const path = request.url.replace(/\?.*/s, '').replace(/(?<=\/provision\/+)[^/]+/, '…');
    request.log.info(
      { method: request.method, path, status: reply.statusCode, ms: Math.round(reply.elapsedTime) },
      'Request',
    );
  });

  metrics.watchRequests(app);
  app.addHook('onRequest', async (_request, reply) => void reply.headers(headers));
  app.addHook('preSerialization', async (request, _reply, answer) => {
    const language = acceptedLanguage(request.headers['accept-language']);
    return language === 'en' ? answer : translateAnswer(answer, language);
  });
  if (config.corsOrigins.length > 0) {
    await app.register(cors, {
      origin: config.corsOrigins,
      methods: ['GET', 'POST', 'PUT', 'DELETE'],
      exposedHeaders: ['content-disposition', 'retry-after', 'idempotent-replayed', changeHeader],
      maxAge: 7200,
    });
  }
  const authenticator: Authenticator = {
    byToken: (token) => sessions.authenticate(token),
    bySignedUrl: (url) => signedUrls.authenticate(url),
    operatorByToken: (token) => operators.authenticate(token),
    switchByToken: (token) => services.switches.authenticate(token),
  };
  const countRequest = rateLimit(config.rateLimit);
  const sections = apiSections(services);
  registerRoutes(app, Object.values(sections).flat(), {
    database,
    authenticator,
    countRequest,
    answerVault,
    pins,
    fileWorkers: services.fileWorkers,
  });
  app.addHook('onClose', async () => services.fileWorkers.close());
  proxyBackends(app, { database, authenticator, countRequest, signer: services.identitySigner });
  serveFiles(app, database, services.provisioner);
  await registerServiceRoutes(app, database, describeApi(sections, describeEvents()));
  return app;
}
