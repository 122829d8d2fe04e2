import { useLanguage, type Tab } from '@patchbay/shared-ui/core';
import { usePlatform } from '../platform';
import { RemoteView } from '../RemoteView';
import type { SlotProps, TabSlotName } from './slotProps';

/** A slot's contributions as tabs. The code of each is fetched when its tab is opened. */
export function useSlotTabs<Name extends TabSlotName>(name: Name, props: SlotProps[Name]): Tab[] {
  const language = useLanguage();
  return usePlatform()
    .contributionsTo(name)
    .map(({ key, tab, ...contribution }) => ({
      key: tab?.key ?? key,
      label: tab?.label[language] ?? tab?.label.en ?? contribution.remote,
      content: <RemoteView {...contribution} props={props} />,
    }));
}
