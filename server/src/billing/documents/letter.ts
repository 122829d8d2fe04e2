import type { Mail } from '../../core/mail/Mailer';
import type { Issued } from './printable';
import { spellDay, spellMoney, words } from './wording';

const phrases = {
  en: { from: 'from', attached: 'It is attached as a PDF.', online: 'See it in your account:' },
  es: { from: 'de', attached: 'Se adjunta en PDF.', online: 'Véala en su cuenta:' },
};

export function letterOf(
  { invoice, note }: Issued,
  link?: string,
): Pick<Mail, 'subject' | 'text' | 'language'> {
  const { bill_to, seller, currency, amount_due, due_at } = invoice;
  const { language, timezone } = bill_to;
  const say = { ...words[language], ...phrases[language] };
  const { number, total } = note ?? invoice;
  const subject = `${note ? say.creditNote : say.invoice} ${number} ${say.from} ${seller.name}`;
  const facts = [
    `${say.total}: ${spellMoney(total, currency, language)}`,
    note ? `${say.invoice}: ${invoice.number}` : `${say.due}: ${spellMoney(amount_due, currency, language)}`,
    !note && amount_due > 0 && due_at && `${say.dueOn}: ${spellDay(due_at, timezone, language)}`,
  ];
  const paragraphs = [
    `${subject}\n${say.attached}`,
    facts.filter(Boolean).join('\n'),
    link && `${say.online}\n${link}`,
  ];
  return { subject, language, text: paragraphs.filter(Boolean).join('\n\n') };
}
