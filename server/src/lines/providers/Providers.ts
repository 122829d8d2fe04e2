import { isSetUp, type ProvidedSetting, type ProviderState } from '@patchbay/shared-api/rules';
import type { Config } from '../../core/config';
import type { Database } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { readAccount, type Carriers } from '../../numbers/carrier/Carriers';

export type ProviderStates = Record<ProvidedSetting, ProviderState>;

/** Knows which of the outside services that lines' settings need are set up. */
export class Providers {
  constructor(
    private readonly database: Database,
    private readonly carriers: Carriers,
    private readonly config: Pick<Config, 'demo' | 'transcription' | 'faxListener'>,
  ) {}

  /** In a transaction of its own, since an end user's cannot see the carrier account. */
  of(partnerId: string): Promise<ProviderStates> {
    const { carriers, config } = this;
    const absent = config.demo ? 'simulated' : 'missing';
    return this.database.as({ partnerId })(async (tx) => {
      const account = await readAccount(tx);
      const sender = await tx.selectFrom('sms_senders').select('number').executeTakeFirst();
      const withoutAccount = carriers.simulatesByDefault ? 'simulated' : 'missing';
      const withAccount = account && carriers.canConnect && carriers.keyOf(account) ? 'ready' : 'missing';
      const carrier = account ? withAccount : withoutAccount;
      return {
        e911_update: carrier,
        sms: carrier === 'missing' || sender?.number ? carrier : 'needs_sender',
        transcription: config.transcription ? 'ready' : absent,
        email_to_fax: config.faxListener ? 'ready' : absent,
      };
    });
  }
}

const whatToSetUp: Record<ProvidedSetting, string> = {
  e911_update: 'E-911 updates need a carrier account. Staff connect one in Settings, under Carrier.',
  sms: 'SMS notices need a carrier account and a number to send from. Staff choose it in Settings, under Providers.',
  transcription:
    'Transcription is not set up. The operator names a server for it in PATCHBAY_TRANSCRIPTION_URL.',
  email_to_fax: 'E-mail to fax is not set up. The operator names a domain for it in PATCHBAY_FAX_DOMAIN.',
};

/** Refuses to switch on what could not act. */
export function checkProvided(states: ProviderStates, setting: ProvidedSetting, field?: string): void {
  if (!isSetUp(states[setting])) throw conflict(whatToSetUp[setting], field);
}
