import { agingDays } from '@patchbay/shared-api/rules';
import { paths, type Role } from '@patchbay/shared-platform';
import type en from './locales/en.json';
import type { SupportTexts } from './texts';

export type Section = 'start' | 'troubleshooting' | 'knowledge';
type Name = keyof typeof en.article;
type Links = Partial<Record<keyof typeof en.link, string>>;

export interface Article {
  name: string;
  title: string;
  paragraphs: string[];
  links: { label: string; to: string }[];
}

const destinations = {
  buyNumbers: paths.buyNumbers(),
  porting: paths.porting(),
  numbers: paths.numbers(),
  noE911: paths.numbers('no_e911'),
  devices: paths.devices(),
  deviceOrders: paths.deviceOrders(),
  wizard: paths.customerWizard(),
  customers: paths.customers(),
  lines: paths.lines(),
  calls: paths.calls(),
  settings: paths.settings('staff'),
  ownLines: paths.ownLines(),
  ownDevices: paths.devices(),
  ownNumbers: paths.ownNumbers(),
  ownCalls: paths.ownCalls(),
  ownSettings: paths.settings('enduser'),
  voicemail: paths.voicemail(),
  fax: paths.fax(),
} satisfies Required<Links>;

type Entry = [Name, ...(keyof typeof destinations)[]];

/** Each role's articles in order, with the screens that they link to. */
const contents: Record<Role, Record<Section, Entry[]>> = {
  staff: {
    start: [
      ['getNumber', 'buyNumbers', 'porting'],
      ['addDevice', 'devices', 'deviceOrders'],
      ['addCustomer', 'wizard'],
      ['createLine', 'customers', 'lines'],
    ],
    troubleshooting: [
      ['noRegistration', 'devices', 'lines'],
      ['oneWayAudio', 'lines', 'devices'],
      ['poorQuality', 'devices', 'calls'],
      ['failedFax', 'lines', 'calls'],
    ],
    knowledge: [
      ['featureCodes'],
      ['dialing'],
      ['callOrder', 'lines'],
      ['e911', 'noE911'],
      ['porting', 'porting'],
      ['aging', 'numbers'],
      ['provisioning', 'devices'],
      ['business', 'customers'],
      ['messages'],
      ['twoStep', 'settings'],
    ],
  },
  enduser: {
    start: [
      ['checkPhone', 'ownDevices', 'ownNumbers'],
      ['chooseCalls', 'ownLines'],
      ['hearVoicemail', 'voicemail'],
    ],
    troubleshooting: [
      ['ownOffline', 'ownDevices', 'ownLines'],
      ['ownOneWay', 'ownCalls'],
      ['ownQuality', 'ownCalls'],
      ['ownFax', 'fax'],
    ],
    knowledge: [
      ['featureCodes', 'ownLines'],
      ['dialing'],
      ['callOrder', 'ownLines'],
      ['ownE911', 'ownNumbers'],
      ['messages', 'voicemail', 'fax'],
      ['twoStep', 'ownSettings'],
    ],
  },
};

export function articlesOf(t: SupportTexts, role: Role, section: Section): Article[] {
  return contents[role][section].map(([name, ...links]) => ({
    name,
    title: t(`article.${name}.title`),
    paragraphs: t(`article.${name}.text`, { agingDays }).split('\n'),
    links: links.map((link) => ({ label: t(`link.${link}`), to: destinations[link] })),
  }));
}

const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}|-/gu, '')
    .toLowerCase();

/** Those that hold every word of the search, whatever its case, accents and hyphens. */
export function matching(articles: Article[], search: string): Article[] {
  const words = plain(search).split(/\s+/);
  return articles.filter(({ title, paragraphs }) => {
    const text = plain([title, ...paragraphs].join(' '));
    return words.every((word) => text.includes(word));
  });
}
