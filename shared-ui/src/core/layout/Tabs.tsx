import { Tabs as ChakraTabs } from '@chakra-ui/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useSearchParam } from '../url/useSearchParam';

export interface Tab {
  key: string;
  label: ReactNode;
  content: ReactNode;
}

export interface TabsProps {
  tabs: Tab[];
  /** The query parameter that holds the open tab. Null keeps it out of the URL, for tabs in a dialog or panel. */
  param?: string | null;
}

export function Tabs({ tabs, param = 'tab' }: TabsProps): ReactElement {
  const inUrl = useSearchParam(param ?? '');
  const inMemory = useState<string | null>(null);
  const [asked, setAsked]: typeof inUrl = param === null ? [inMemory[0], (key) => inMemory[1](key)] : inUrl;
  const first = tabs[0]?.key;
  const open = tabs.find(({ key }) => key === asked)?.key ?? first;
  return (
    <ChakraTabs.Root
      value={open}
      onValueChange={({ value }) => setAsked(value === first ? null : value, { replace: true })}
      lazyMount
      unmountOnExit
    >
      <ChakraTabs.List display="flex" gap="5" overflowX="auto" boxShadow="inset 0 -1px {colors.border}">
        {tabs.map(({ key, label }) => (
          <ChakraTabs.Trigger
            key={key}
            ref={key === open ? centreInRow : undefined}
            value={key}
            display="flex"
            alignItems="center"
            gap="1.5"
            h="10"
            color="fg.muted"
            fontWeight="medium"
            whiteSpace="nowrap"
            cursor="pointer"
            _hover={{ color: 'fg' }}
            _selected={{ color: 'fg', boxShadow: 'inset 0 -2px {colors.accent.fg}' }}
            _focusVisible={{ outlineOffset: '-2px' }}
          >
            {label}
          </ChakraTabs.Trigger>
        ))}
      </ChakraTabs.List>
      {tabs.map(({ key, content }) => (
        <ChakraTabs.Content key={key} value={key} pt="5">
          {content}
        </ChakraTabs.Content>
      ))}
    </ChakraTabs.Root>
  );
}

/** On a phone the open tab may be beyond the edge. `scrollIntoView` would move the page too. */
function centreInRow(tab: HTMLElement | null): void {
  const row = tab?.parentElement;
  if (!tab || !row) return;
  const offset = tab.getBoundingClientRect().left - row.getBoundingClientRect().left;
  row.scrollLeft += offset - (row.clientWidth - tab.offsetWidth) / 2;
}
