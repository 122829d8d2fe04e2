import type { Tx } from '../core/database/Database';
import type { ConfigFile, Setup } from './Setup';

/** Someone who looks at a phone's file has told the phone nothing. */
const onlookers = /^(Mozilla\/5|curl|Wget)/;

/**
 * Notes which accounts a phone has been told to encrypt, or to stop encrypting. The switch takes their audio either way
 * until the phone next registers by TLS, so no call is refused while it changes over, least of all one to 911.
 */
export async function noteEncryption(
  tx: Tx,
  { ports }: Setup,
  file: ConfigFile,
  userAgent = '',
): Promise<void> {
  if (onlookers.test(userAgent)) return;
  for (const { account } of ports) {
    if (!account || !file.content.includes(account.username)) continue;
    await tx
      .updateTable('ports')
      .set({ audio_encryption: 'sent' })
      .where('sip_username', '=', account.username)
      .where('audio_encryption', '=', account.encryptsAudio ? 'none' : 'in_use')
      .execute();
  }
}
