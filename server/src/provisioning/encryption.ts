import type { Tx } from '../core/database/Database';
import type { Brand, ConfigFile, Setup } from './Setup';

/** A device that has one setting for all of its accounts encrypts only if each of them is on TLS. */
export function withAgreedEncryption(setup: Setup, brand: Brand | undefined): Setup {
  if (!brand?.encryptsAllOrNone?.(setup)) return setup;
  const encryptsAudio = setup.ports.every(({ account }) => account?.encryptsAudio ?? true);
  const ports = setup.ports.map(({ account, ...port }) => ({
    ...port,
    account: account && { ...account, encryptsAudio },
  }));
  return { ...setup, ports };
}

/**
 * Notes which accounts a phone has been told to encrypt, or to stop encrypting. The switch takes their audio either way
 * until the phone has then registered by TLS, so no call is refused while it changes over.
 */
export async function noteEncryption(tx: Tx, { ports }: Setup, file: ConfigFile): Promise<void> {
  for (const { account } of ports) {
    if (!account || !file.content.includes(account.username)) continue;
    await tx
      .updateTable('ports')
      .set({ audio_encryption: account.encryptsAudio ? 'sent' : 'withdrawn' })
      .where('sip_username', '=', account.username)
      .where('audio_encryption', 'in', account.encryptsAudio ? ['none', 'withdrawn'] : ['sent', 'in_use'])
      .execute();
  }
}
