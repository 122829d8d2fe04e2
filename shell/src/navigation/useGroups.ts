import { useLanguage } from '@patchbay/shared-ui/core';
import { useRegistry } from '../console/registryContext';
import { useNavigation, type NavigationEntry } from './useNavigation';

export interface NavigationGroup {
  key: string;
  /** A group that no live remote declares has none, and comes last. */
  label: string | undefined;
  entries: NavigationEntry[];
}

const usualGroup = 'manage';

/** The navigation's entries under their headings, in order. A group that has no entry is left out. */
export function useGroups(): NavigationGroup[] {
  const language = useLanguage();
  const entries = useNavigation().map((entry) => ({ group: usualGroup, ...entry }));
  const declared = useRegistry()
    .remotes.flatMap(({ groups = [] }) => groups)
    .sort((a, b) => a.order - b.order);
  const keys = new Set([...declared.map(({ key }) => key), ...entries.map(({ group }) => group)]);

  return [...keys].flatMap((key) => {
    const label = declared.find((group) => group.key === key)?.label;
    const members = entries.filter(({ group }) => group === key);
    return members.length > 0 ? { key, label: label?.[language] ?? label?.en, entries: members } : [];
  });
}
