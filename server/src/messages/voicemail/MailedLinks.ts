import type { Database } from '../../core/database/Database';
import { Problem } from '../../core/http/Problem';
import { Signer } from '../../core/Signer';
import { findRecording, hasLostItsLine, isFormerUsers, type Recording } from './audio';

export const mailedAudioPath = '/v2/voicemail/mailed_audio';
export const linkDays = 7;

/** Links that open one message without a sign-in, for whoever the box sends its notices to. */
export class MailedLinks {
  private readonly signer: Signer;

  constructor(
    private readonly database: Database,
    private readonly publicUrl: string,
    secret: string,
  ) {
    this.signer = new Signer(secret, 'mailed voicemail links');
  }

  async make(partnerId: string, messageId: string, now = new Date()): Promise<string> {
    const until = new Date(now.getTime() + linkDays * 86_400_000);
    const token = await this.signer.sign(`${partnerId} ${messageId}`, until);
    return `${this.publicUrl}${mailedAudioPath}?token=${token}`;
  }

  async open(token: string): Promise<Recording> {
    const [partnerId, messageId] = (await this.signer.read(token))?.split(' ') ?? [];
    if (!partnerId || !messageId) {
      throw new Problem(404, 'This link has expired or is incomplete. Sign in to hear your voicemail.');
    }
    return this.database.as({ partnerId })(async (tx) => {
      const recording = await findRecording(tx, messageId);
      if (!recording || (await hasLostItsLine(tx, recording)))
        throw new Problem(404, 'This message has been deleted.');
      if (await isFormerUsers(tx, recording))
        throw new Problem(404, 'This link ended when the line left its user.');
      return recording;
    });
  }
}
