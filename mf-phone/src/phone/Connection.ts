import { Invitation, SessionState, Web, type Session } from 'sip.js';
import { isEmergency, keysOf } from './dialable';
import { ring } from './ring';
import type { Call, Party, PhoneState, Trouble } from './state';

interface Login {
  url: string;
  server: string;
  username: string;
  password: string;
}

interface Store {
  read(): PhoneState;
  change(changes: Partial<PhoneState>): void;
}

const refusals: Partial<Record<number, Trouble>> = {
  403: 'not_allowed',
  404: 'unknown_number',
  484: 'unknown_number',
  486: 'busy',
};
const cancelled = 487;
/** The switch learns of a new login within a second. */
const firstTryMs = 1000;
/** Seldom enough that a login which has ended does not look like someone guessing. */
const retrySeconds = 12;

/** One login's link to the switch, with one call at a time. It ends with `signal`. */
export class Connection {
  private readonly sip: Web.SessionManager;
  private session: Session | undefined;
  private callsEnded = 0;
  private stopRinging: (() => void) | undefined;

  constructor(
    private readonly login: Login,
    private readonly store: Store,
    private readonly signal: AbortSignal,
  ) {
    const { url, server, username, password } = login;
    this.sip = new Web.SessionManager(url, {
      aor: `sip:${username}@${server}`,
      media: { remote: { audio: new Audio() } },
      // It would stop when the page asks whether to leave, also for someone who then stays.
      autoStop: false,
      reconnectionAttempts: Infinity,
      reconnectionDelay: 4,
      registrationRetry: true,
      registrationRetryInterval: retrySeconds,
      registererOptions: { expires: 300 },
      sendDTMFUsingSessionDescriptionHandler: true,
      userAgentOptions: {
        authorizationUsername: username,
        authorizationPassword: password,
        userAgentString: 'Patchbay in a browser',
        logBuiltinEnabled: false,
        // The library's default would ask a stranger's STUN server. The switch learns the address from the browser's packets.
        sessionDescriptionHandlerFactoryOptions: {
          peerConnectionConfiguration: { iceServers: [] },
        },
      },
      delegate: {
        onRegistered: () => this.tell({ status: 'ready' }),
        onUnregistered: () => this.tell({ status: 'connecting' }),
        onServerConnect: () => this.tell({ isConnected: true, trouble: undefined }),
        onServerDisconnect: () =>
          this.tell({ status: 'connecting', isConnected: false, trouble: 'unreachable' }),
        onCallCreated: (session) => void (this.session ??= session),
        onCallReceived: (session) => this.receive(session),
        onCallAnswered: () => this.answered(),
        onCallHold: (_, isHeld) => this.tellOfCall({ isHeld }),
        onCallHangup: (session) => session === this.session && this.ended(),
      },
    });
    const start = setTimeout(() => void this.start(), firstTryMs);
    addEventListener('pagehide', () => this.hangUp(), { signal });
    signal.addEventListener('abort', () => {
      clearTimeout(start);
      void this.stop();
    });
  }

  call(party: Party): void {
    this.tell({ call: { ...party, stage: 'calling' }, trouble: undefined });
    const refused = (status = 0): void => {
      if (status !== cancelled) this.tell({ trouble: troubleWith(party, refusals[status]) });
    };
    this.sip
      .call(
        this.addressOf(party.number),
        { earlyMedia: true },
        {
          ...this.audioOptions(),
          requestDelegate: {
            onProgress: ({ message }) => this.ringUnless(Boolean(message.body)),
            onReject: ({ message }) => refused(message.statusCode),
          },
        },
      )
      .catch(this.failureOfPresentCall());
  }

  answer(): void {
    this.ringUnless(true);
    this.tellOfCall({ stage: 'answering' });
    if (this.session) this.sip.answer(this.session, this.audioOptions()).catch(this.failureOfPresentCall());
  }

  hangUp(): void {
    this.tellOfCall({ stage: 'ending' });
    if (this.session) this.sip.hangup(this.session).catch(() => this.ended());
  }

  mute(isMuted: boolean): void {
    if (this.session) this.sip[isMuted ? 'mute' : 'unmute'](this.session);
    this.tellOfCall({ isMuted });
  }

  /** A press while the last is still under way is refused, and changes nothing. */
  hold(isHeld: boolean): void {
    if (this.session) this.sip[isHeld ? 'hold' : 'unhold'](this.session).catch(() => undefined);
  }

  press(key: string): void {
    if (this.session) this.sip.sendDTMF(this.session, key).catch(() => undefined);
  }

  /** Hands the call on at once. If nobody takes it there, the switch rings back. */
  transfer(typed: string): void {
    const { session } = this;
    if (!session) return;
    const refused = (): void => this.tell({ trouble: 'transfer' });
    this.sip
      .transfer(session, this.addressOf(keysOf(typed)), {
        requestDelegate: { onReject: refused },
        onNotify: (notice) => {
          void notice.accept();
          const status = Number(notice.request.body.split(' ')[1]);
          if (status >= 300) refused();
          else if (status >= 200 && session.state === SessionState.Established) this.hangUp();
        },
      })
      .catch(refused);
  }

  async switchMicrophone(): Promise<void> {
    const handler = this.session?.sessionDescriptionHandler;
    if (!(handler instanceof Web.SessionDescriptionHandler)) return;
    const stream = await navigator.mediaDevices.getUserMedia(
      this.audioOptions().sessionDescriptionHandlerOptions.constraints,
    );
    const [track] = stream.getAudioTracks();
    const sender = handler.peerConnection?.getSenders().find((each) => each.track);
    const former = sender?.track;
    if (!track || !sender || !former) return track?.stop();
    track.enabled = former.enabled;
    await sender.replaceTrack(track);
    former.stop();
  }

  private async start(): Promise<void> {
    // After a failure it goes on trying by itself.
    await this.sip.connect().catch(() => this.tell({ trouble: 'unreachable' }));
    if (!this.signal.aborted) await this.sip.register().catch(() => undefined);
  }

  private async stop(): Promise<void> {
    this.ringUnless(true);
    this.hangUp();
    await this.sip.unregister().catch(() => undefined);
    await this.sip.disconnect().catch(() => undefined);
    await this.sip.userAgent.stop();
  }

  private receive(session: Session): void {
    if (session !== this.session && session instanceof Invitation)
      return void session.reject({ statusCode: 486 });
    const { uri, displayName } = session.remoteIdentity;
    this.tell({
      isOpen: true,
      trouble: undefined,
      call: { stage: 'ringing', number: uri.user ?? '', name: displayName },
    });
    this.ringUnless(false);
  }

  private answered(): void {
    this.ringUnless(true);
    this.tellOfCall({ stage: 'talking', answeredAt: Date.now() });
  }

  private ended(): void {
    this.ringUnless(true);
    this.session = undefined;
    this.callsEnded += 1;
    const { call } = this.store.read();
    const hasFailed = call?.stage === 'calling' || call?.stage === 'answering';
    // A refusal then gives its own reason.
    this.tell({
      call: undefined,
      ...(hasFailed && { trouble: troubleWith(call) }),
    });
  }

  /** It may come seconds after that call has ended, and must then leave the next one alone. */
  private failureOfPresentCall(): (error: unknown) => void {
    const { callsEnded } = this;
    return (error) => {
      if (callsEnded !== this.callsEnded) return;
      const { call } = this.store.read();
      this.hangUp();
      this.ended();
      if (call)
        this.tell({ trouble: troubleWith(call, error instanceof DOMException ? 'microphone' : undefined) });
    };
  }

  private ringUnless(isSilent: boolean): void {
    if (!isSilent) this.stopRinging ??= ring();
    else {
      this.stopRinging?.();
      this.stopRinging = undefined;
    }
  }

  private audioOptions(): { sessionDescriptionHandlerOptions: { constraints: MediaStreamConstraints } } {
    const audio = { deviceId: this.store.read().microphoneId };
    return { sessionDescriptionHandlerOptions: { constraints: { audio, video: false } } };
  }

  private addressOf(keys: string): string {
    return `sip:${keys}@${this.login.server}`;
  }

  private tellOfCall(changes: Partial<Call>): void {
    const { call } = this.store.read();
    if (call) this.tell({ call: { ...call, ...changes } });
  }

  private tell(changes: Partial<PhoneState>): void {
    if (!this.signal.aborted) this.store.change(changes);
  }
}

function troubleWith({ number }: Party, cause: Trouble = 'failed'): Trouble {
  return isEmergency(number) ? 'emergency' : cause;
}
