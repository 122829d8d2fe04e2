import { Box, Flex, Stack } from '@chakra-ui/react';
import { ChevronLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { TextLink } from '../controls/TextLink';
import { TabTitle } from '../theme/TabTitle';

export interface PageProps {
  /** The page's heading, and the title of the browser's tab. */
  title: string;
  description?: ReactNode;
  /** Shown beside the heading, such as a status. */
  badge?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  /** Keeps a form to a width that reads well. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({
  title,
  description,
  badge,
  back,
  actions,
  narrow,
  children,
}: PageProps): ReactElement {
  return (
    <Stack
      gap="5"
      w="full"
      maxW={narrow ? '3xl' : undefined}
      mx="auto"
      px={{ base: '4', md: '7' }}
      py={{ base: '5', md: '6' }}
    >
      <TabTitle page={title} />
      <Flex align="flex-end" justify="space-between" wrap="wrap" gap="3">
        <Box minW={0}>
          {back && (
            <TextLink
              to={back.to}
              display="inline-flex"
              alignItems="center"
              minH="6"
              ms="-1"
              color="fg.muted"
            >
              <ChevronLeft aria-hidden />
              {back.label}
            </TextLink>
          )}
          <Flex align="center" wrap="wrap" columnGap="3">
            <Box as="h1" fontSize="xl" fontWeight="semibold" letterSpacing="-0.02em" overflowWrap="anywhere">
              {title}
            </Box>
            {badge}
          </Flex>
          {description && (
            <Box mt="0.5" color="fg.muted">
              {description}
            </Box>
          )}
        </Box>
        {actions && (
          <Flex wrap="wrap" gap="2">
            {actions}
          </Flex>
        )}
      </Flex>
      {children}
    </Stack>
  );
}
