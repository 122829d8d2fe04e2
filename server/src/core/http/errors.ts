import type { FastifyReply, FastifyRequest } from 'fastify';
import { errorCode, errorMessage } from '../StartError';
import { conflict, Problem, tooLarge } from './Problem';

/** Unique and foreign key violations, serialization failures and deadlocks. */
const lostRace = /^(23505|23503|40001|40P01)$/;
const databaseAway =
  /^(08...|57014|57P0.|53300|ECONNREFUSED|ECONNRESET|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH)$/;
/** node-postgres gives a lost connection no code, and a missing socket that of any missing file. */
const connectionLost =
  /^(Connection terminated|Query read timeout|timeout exceeded when|Client has encountered a connection error|connect ENOENT)/;

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const problem = toProblem(error, request);
  if (problem.status >= 500) request.log.error({ err: error }, 'Request failed');
  return reply
    .status(problem.status)
    .headers({ ...problem.headers, 'cache-control': 'no-store' })
    .type('application/problem+json')
    .send(problem.toDocument());
}

function toProblem(error: unknown, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;

  const code = errorCode(error) ?? '';
  if (lostRace.test(code))
    return conflict('Someone else changed this at the same time. Reload and try again.');
  if (databaseAway.test(code) || connectionLost.test(errorMessage(error))) {
    return new Problem(503, 'The database cannot be reached. Try again in a moment.', undefined, {
      'retry-after': '5',
    });
  }

  if (code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE') {
    return new Problem(415, 'Send the body as JSON, with "Content-Type: application/json".');
  }
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') return tooLarge(request.routeOptions.bodyLimit);
  // Fastify's other refusals, such as malformed JSON or URL encoding.
  const status =
    typeof error === 'object' && error !== null && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status >= 400 && status < 500) return new Problem(status, errorMessage(error));
  return new Problem(500, 'Something went wrong on the server. Its log has the cause.');
}
