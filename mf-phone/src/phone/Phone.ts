import { openBrowserPhone } from '@patchbay/shared-api';
import { browserLoginMinutes } from '@patchbay/shared-api/rules';
import { ApiError } from '@patchbay/shared-api/transport';
import { useSyncExternalStore } from 'react';
import type { Connection } from './Connection';
import { isEmergency, keysOf } from './dialable';
import type { Party, PhoneState } from './state';

/** By tab, so that a reload turns the phone on again, and another window can have another line. */
const lineKey = 'patchbay.phone.line';
const microphoneKey = 'patchbay.phone.microphone';
const renewEveryMs = (browserLoginMinutes * 60_000) / 5;

/** The page's one phone. SIP.js is loaded when it is first turned on. */
export class Phone {
  connection: Connection | undefined;
  private state: PhoneState = {
    isOpen: false,
    status: 'off',
    draft: '',
    microphoneId: localStorage.getItem(microphoneKey) ?? undefined,
  };
  private readonly listeners = new Set<() => void>();
  /** Fires when it is turned off, for whatever was still under way. */
  private running = new AbortController();

  readonly read = (): PhoneState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  readonly change = (changes: Partial<PhoneState>): void => {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  };

  /** If this tab had it on for one of these lines. */
  resume(lineIds: string[]): void {
    const lineId = sessionStorage.getItem(lineKey);
    if (lineId && lineIds.includes(lineId) && this.state.status === 'off') void this.turnOn(lineId);
  }

  async turnOn(lineId: string): Promise<void> {
    this.disconnect();
    if (!isSecureContext) return this.change({ trouble: 'insecure' });
    const { signal } = (this.running = new AbortController());
    this.change({ status: 'connecting', lineId, trouble: undefined });
    if (!(await mayUseMicrophone())) return this.fail(signal, 'microphone');
    try {
      const [{ Connection }, login] = await Promise.all([
        import(/* webpackChunkName: "sip" */ './Connection'),
        openBrowserPhone.mutationFn({ line_id: lineId }),
      ]);
      if (signal.aborted) return;
      sessionStorage.setItem(lineKey, lineId);
      this.change({
        emergency: { emergency_address: login.emergency_address, can_call_out: login.can_call_out },
      });
      this.connection = new Connection(login, this, signal);
      const renew = (): void => void this.renew(lineId, login.id, signal);
      const renewal = setInterval(renew, renewEveryMs);
      addEventListener('online', renew, { signal });
      signal.addEventListener('abort', () => clearInterval(renewal));
    } catch (error) {
      this.fail(signal, error instanceof Error ? error : 'unreachable');
    }
  }

  turnOff(): void {
    sessionStorage.removeItem(lineKey);
    this.disconnect();
  }

  /** For when its user leaves. Nothing of theirs stays for the next one, but an emergency call may finish. */
  reset(): void {
    const isUrgent = (): boolean => isEmergency(this.state.call?.number ?? '');
    sessionStorage.removeItem(lineKey);
    this.change({ isOpen: false, draft: '', lineId: undefined });
    if (!isUrgent()) return this.disconnect();
    const unsubscribe = this.subscribe(() => {
      if (isUrgent()) return;
      unsubscribe();
      this.disconnect();
    });
  }

  /** Calls at once if it can. Otherwise the number waits in the field. */
  call(party: Party): void {
    const { isConnected, call } = this.state;
    const number = keysOf(party.number);
    const canCall = isConnected && !call && number !== '';
    this.change({ isOpen: true, draft: canCall ? '' : party.number });
    if (canCall) this.connection?.call({ ...party, number });
  }

  chooseMicrophone(microphoneId: string): void {
    localStorage.setItem(microphoneKey, microphoneId);
    this.change({ microphoneId });
    this.connection?.switchMicrophone().catch(() => this.change({ trouble: 'microphone' }));
  }

  /** A login that has lapsed, as while the computer slept, comes back as a new one. A portal that is away is asked again later. */
  private async renew(lineId: string, loginId: string, signal: AbortSignal): Promise<void> {
    try {
      const { id, emergency_address, can_call_out } = await openBrowserPhone.mutationFn({ line_id: lineId });
      if (signal.aborted) return;
      this.change({ emergency: { emergency_address, can_call_out } });
      if (id !== loginId && !this.state.call) await this.turnOn(lineId);
    } catch (error) {
      const isRefused = error instanceof ApiError && [401, 403, 404, 409].includes(error.status);
      if (isRefused && !this.state.call) this.fail(signal, error);
    }
  }

  private fail(signal: AbortSignal, trouble: PhoneState['trouble']): void {
    if (signal.aborted) return;
    this.disconnect();
    this.change({ trouble });
  }

  private disconnect(): void {
    this.running.abort();
    this.connection = undefined;
    this.change({
      status: 'off',
      isConnected: false,
      call: undefined,
      emergency: undefined,
      trouble: undefined,
    });
  }
}

/** Asked now, so that the browser's question does not come while a caller waits. */
async function mayUseMicrophone(): Promise<boolean> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => undefined);
  for (const track of stream?.getTracks() ?? []) track.stop();
  return stream !== undefined;
}

export const phone = new Phone();

export function usePhone(): PhoneState {
  return useSyncExternalStore(phone.subscribe, phone.read);
}
