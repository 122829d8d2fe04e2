/** An SMTP reply that does not take the mail. With a code in the 400s, the sender's server tries again. */
export class Rejection extends Error {
  constructor(
    readonly responseCode: number,
    text: string,
  ) {
    super(text);
  }
}

const reject = (code: number, text: string) => (): Rejection => new Rejection(code, text);

/** Mail servers read these, and SMTP allows them only ASCII. */
export const rejections = {
  notARelay: reject(554, 'Only the MX of the fax domain may connect'),
  noSuchRecipient: reject(550, 'No such recipient: write to a fax number at the fax domain'),
  tooLarge: reject(552, 'The mail is too large'),
  ambiguous: reject(550, 'The mail must have one From address, and no repeated or damaged header'),
  automatic: reject(550, 'Bounces and automatic replies are not taken'),
  // One reply for both, so that nobody learns who is listed.
  notASender: reject(
    550,
    'Not faxed: the From address must be a confirmed fax sender, and pass DKIM (with the number in To or Cc) or SPF for its own domain',
  ),
  wrongCode: reject(
    550,
    'This confirmation has expired or is for another address: ask your provider to list yours again',
  ),
  nothingAttached: reject(550, 'Not faxed: the mail has no attachment'),
  tooMany: reject(451, 'Too many faxes from this address, try again later'),
  noDns: reject(451, "The DNS of the sender's domain did not answer, try again later"),
  unavailable: reject(451, 'The mail cannot be taken now, try again later'),
};
