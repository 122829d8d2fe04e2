// What a mailbox says where the languages differ in more than their words.
import type { Language } from '@patchbay/shared-routing';

/** Prompts, and numbers to say. */
export function countOfNew(language: Language, count: number): (string | number)[] {
  if (language === 'en')
    return ['vm-youhave', count || 'vm-no', 'vm-INBOX', count === 1 ? 'vm-message' : 'vm-messages'];
  if (count === 0) return ['vm-youhaveno', 'vm-messages', 'vm-INBOXs'];
  return count === 1
    ? ['vm-youhave', 'digits/1M', 'vm-message', 'vm-INBOX']
    : ['vm-youhave', count, 'vm-messages', 'vm-INBOXs'];
}

export function headingOf(language: Language, isUnread: boolean): string[] {
  const age = isUnread ? 'vm-INBOX' : 'vm-Old';
  return language === 'en' ? [age, 'vm-message'] : ['vm-message', age];
}

/**
 * A zone's offset at that time, as POSIX spells it. Given a name that the system's own files lack, as they now do
 * `US/Central`, Asterisk would silently say the time in UTC.
 */
export function fixedZone(timeZone: string, at: Date): string {
  const name = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }).format(at);
  const [, sign, offset = '00:00'] = /GMT([+-])(\d\d:\d\d)/.exec(name) ?? [];
  return `BOX${sign === '+' ? '-' : '+'}${offset}`;
}
