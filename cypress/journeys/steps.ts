// The words that journeys are written in. They name things as a user sees them, and know no test runner.

/** Text matches whole, and a pattern anywhere. */
export type Name = string | RegExp;

export interface Element {
  role: string;
  name: Name;
}

export type Target = (Element | { label: string } | { text: Name }) & { within?: Element; isFirst?: true };

export type Step =
  | { action: 'visit'; path: string }
  | { action: 'reload' }
  | { action: 'use a phone' }
  | { action: 'see value'; target: Target; value: string }
  | { action: 'follow mail'; to: string }
  | { action: 'press'; key: 'Enter' | 'Escape' | 'ArrowDown' | 'Control+k' }
  | { action: 'see disabled'; target: Target }
  | { action: 'click'; target: Target }
  | { action: 'fill'; target: Target; value: string }
  | { action: 'attach'; target: Target; fileName: string; content: string }
  | { action: 'choose'; target: Target; option: string }
  | { action: 'see'; target: Target }
  | { action: 'not see'; target: Target }
  | { action: 'arrive'; path: RegExp };

export const element = (role: string, name: Name): Element => ({ role, name });
export const button = (name: Name): Element => element('button', name);
export const link = (name: Name): Element => element('link', name);
export const heading = (name: Name): Element => element('heading', name);
export const region = (name: Name): Element => element('region', name);
export const text = (content: Name): Target => ({ text: content });
export const inside = (within: Element, target: Target): Target => ({ ...target, within });
export const first = (target: Target): Target => ({ ...target, isFirst: true });

export const visit = (path: string): Step => ({ action: 'visit', path });
export const reload = (): Step => ({ action: 'reload' });
/** Narrows the window to 375 px for the rest of the journey. */
export const holdAPhone = (): Step => ({ action: 'use a phone' });
export const seeValue = (target: Target, value: string): Step => ({ action: 'see value', target, value });
/** Opens the link in the latest mail to this address, which the demo writes to its outbox. */
export const followMail = (to: string): Step => ({ action: 'follow mail', to });
export const press = (key: Extract<Step, { action: 'press' }>['key']): Step => ({ action: 'press', key });
export const seeDisabled = (target: Target): Step => ({ action: 'see disabled', target });
export const click = (target: Target): Step => ({ action: 'click', target });
export const fill = (label: string, value: string): Step => ({ action: 'fill', target: { label }, value });
/** Gives a file input a file with this text in it. */
export const attach = (label: string, fileName: string, content: string): Step => ({
  action: 'attach',
  target: { label },
  fileName,
  content,
});
export const choose = (label: string, option: string): Step => ({
  action: 'choose',
  target: { label },
  option,
});
export const see = (target: Target): Step => ({ action: 'see', target });
export const notSee = (target: Target): Step => ({ action: 'not see', target });
export const arrive = (path: RegExp): Step => ({ action: 'arrive', path });

/** Matches wherever this text occurs. */
export const containing = (part: string): RegExp => new RegExp(part.replace(/[^\w\s]/g, '\\$&'));

export const navigate = (label: string): Step => click(inside(element('navigation', 'Main'), link(label)));
