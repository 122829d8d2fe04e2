import { Socket } from 'node:net';

/** Sends in one packet all that is corked in one tick. node-postgres would send each statement of a pipeline by itself. */
export class CoalescingSocket extends Socket {
  override uncork(): void {
    process.nextTick(() => super.uncork());
  }
}
