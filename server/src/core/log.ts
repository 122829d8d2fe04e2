import { pino, type DestinationStream, type Logger } from 'pino';

export function createLog(level: string, destination?: DestinationStream): Logger {
  // In these, PostgreSQL quotes the row or the parameter that it refused.
  return pino({ level, redact: { paths: ['err.detail', 'err.where'], remove: true } }, destination);
}
