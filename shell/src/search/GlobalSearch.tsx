import { Box, Combobox, Flex, IconButton } from '@patchbay/shared-ui/core';
import { Search } from 'lucide-react';
import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useTexts } from '../texts';
import { useOpenHit } from './useOpenHit';
import { useSearchHits } from './useSearchHits';

const shortcut = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K';
const ornament = { pos: 'absolute', zIndex: 1, color: 'fg.muted', pointerEvents: 'none' } as const;

/** The toolbar's search box. On a phone it is a button, and covers the toolbar while it is used. */
export function GlobalSearch(): ReactElement {
  const t = useTexts();
  const open = useOpenHit();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [isUncovered, setUncovered] = useState(false);

  const hits = useSearchHits(text, (path, customerId) => {
    setText('');
    document.getElementById('content')?.focus({ preventScroll: true });
    void open(path, customerId);
  });

  const begin = useCallback(() => {
    // A hidden input cannot take the focus.
    flushSync(() => setUncovered(true));
    input.current?.focus();
    input.current?.select();
  }, []);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      begin();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [begin]);

  return (
    <>
      <IconButton hideFrom="md" icon={Search} label={t('search.open')} onClick={begin} />
      <Flex
        role="search"
        display={{ base: isUncovered ? 'flex' : 'none', md: 'flex' }}
        pos={{ base: 'absolute', md: 'relative' }}
        insetInline={{ base: '2', md: 'auto' }}
        zIndex={1}
        align="center"
        w={{ md: 'md' }}
        color="fg"
      >
        <Box {...ornament} left="2.5">
          <Search aria-hidden />
        </Box>
        <Combobox
          ref={input}
          aria-label={t('search.label')}
          aria-keyshortcuts="Control+K Meta+K"
          placeholder={t('search.placeholder')}
          maxLength={200}
          ps="8"
          pe={{ md: '16' }}
          bg="bg.subtle"
          borderColor="border"
          boxShadow="none"
          value={text}
          onChange={setText}
          onBlur={() => setUncovered(false)}
          {...hits}
        />
        <Box
          as="kbd"
          aria-hidden
          hideBelow="md"
          {...ornament}
          right="2"
          px="1.5"
          borderWidth="1px"
          borderRadius="sm"
          bg="bg"
          fontFamily="body"
          fontSize="xs"
        >
          {shortcut}
        </Box>
      </Flex>
    </>
  );
}
