import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Problem } from './Problem';
import type { Actor } from './route';

/** Counts a request, and refuses it if its user or API key has made too many. */
export type RateLimit = (actor: Actor) => Promise<void>;

/** It guards one server's capacity, so each counts for itself and spares the database a write for every request. */
export function rateLimit(perMinute: number): RateLimit {
  if (perMinute === 0) return async () => undefined;
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return async ({ userId }) => {
    await limiter.consume(userId).catch((refusal: unknown) => {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const seconds = Math.ceil(refusal.msBeforeNext / 1000);
      const detail = `At most ${perMinute} requests a minute are allowed. Try again in ${seconds} s.`;
      throw new Problem(429, detail, undefined, { 'retry-after': String(seconds) });
    });
  };
}
