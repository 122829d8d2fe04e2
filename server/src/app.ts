import cors from '@fastify/cors';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { apiSections } from './api';
import { sendProblem } from './core/http/errors';
import { describeApi } from './core/http/openapi';
import { notFound } from './core/http/Problem';
import { registerRoutes } from './core/http/registerRoutes';
import { registerServiceRoutes } from './core/http/serviceRoutes';
import { serveFiles } from './provisioning/serveFiles';
import type { Services } from './services';

/** The API, ready to listen or to be called with `inject`. */
export async function createApp(services: Services, log: FastifyBaseLogger): Promise<FastifyInstance> {
  const app = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    frameworkErrors: sendProblem,
  });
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

  const { database, sessions, signedUrls, operators, config } = services;
  if (config.corsOrigins.length > 0) {
    await app.register(cors, {
      origin: config.corsOrigins,
      methods: ['GET', 'POST', 'PUT', 'DELETE'],
      exposedHeaders: ['content-disposition', 'retry-after'],
      maxAge: 7200,
    });
  }
  const sections = apiSections(services);
  registerRoutes(app, Object.values(sections).flat(), database, {
    byToken: (token) => sessions.authenticate(token),
    bySignedUrl: (url) => signedUrls.authenticate(url),
    operatorByToken: (token) => operators.authenticate(token),
  });
  serveFiles(app, database, services.provisioner);
  await registerServiceRoutes(app, database, describeApi(sections));
  return app;
}
