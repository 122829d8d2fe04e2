import type { Texts } from '../texts';
import { destinationOf, outside } from './choice';
import { namedWays, targetOf } from './exits';
import type { Office, Target } from './officeQuery';

export function targetName(t: Texts, { name, destination: { extension } }: Target): string {
  return extension ? t('extensions.named', { name, extension }) : name;
}

export function kindAndName(t: Texts, office: Office, choice: string): { kind: string; name: string } {
  const target = targetOf(office, choice);
  const { type } = target?.destination ?? destinationOf(choice);
  const name = target ? targetName(t, target) : type === 'number' ? choice.slice(outside.length) : '';
  return { kind: t(`flows.kind.${choice ? type : 'nowhere'}`), name };
}

/** As `Menu: Main menu`. */
export function choiceName(t: Texts, office: Office, choice: string): string {
  return Object.values(kindAndName(t, office, choice))
    .filter(Boolean)
    .join(': ');
}

export function wayName(t: Texts, way: string): string {
  const named = namedWays.find((each) => each === way);
  return named ? t(`flows.way.${named}`) : t('flows.way.key', { key: way });
}
