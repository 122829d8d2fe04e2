import { Box, Flex, Span, Stack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../../texts';
import { formatNumber } from '../texts/format';
import { Input } from './inputs';

export interface PickerProps {
  searchLabel: string;
  placeholder: string;
  text: string;
  onTextChange: (text: string) => void;
  /** A button beside the search box. */
  action?: ReactNode;
  /** Shown when there is nothing to choose from. */
  nothing?: string | false;
  /** `PickerGroup`s. */
  children: ReactNode;
}

/** A search box above a short, scrolling list of things to tick. The caller does the searching. */
export function Picker({
  searchLabel,
  placeholder,
  text,
  onTextChange,
  action,
  nothing,
  children,
}: PickerProps): ReactElement {
  return (
    <Stack gap="2">
      <Flex align="center" gap="2">
        <Input
          type="search"
          aria-label={searchLabel}
          placeholder={placeholder}
          maxLength={200}
          value={text}
          onChange={({ target }) => onTextChange(target.value)}
          // Enter would submit the form that the picker sits in.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        {action}
      </Flex>
      <Box maxH="60" overflowY="auto" borderWidth="1px" borderRadius="md">
        {children}
        {nothing && (
          <Box role="status" p="4" color="fg.muted" textAlign="center" overflowWrap="anywhere">
            {nothing}
          </Box>
        )}
      </Box>
    </Stack>
  );
}

export interface PickerGroupProps {
  title: string;
  /** With more in `total` than in `data`, it says that the rest must be searched for. */
  page: { data: unknown[]; total: number };
  children: ReactNode;
}

export function PickerGroup({ title, page: { data, total }, children }: PickerGroupProps): ReactNode {
  const t = useTexts();
  if (data.length === 0) return null;
  return (
    <Box role="group" aria-label={title} _notFirst={{ borderTopWidth: '1px' }}>
      <Box px="3" py="1.5" bg="bg.subtle" color="fg.muted" fontSize="xs">
        <Span me="3" fontWeight="medium">
          {title}
        </Span>
        {total > data.length && t('pickerCut', { shown: data.length, total: formatNumber(total) })}
      </Box>
      {children}
    </Box>
  );
}
