import { Box, Flex } from '@patchbay/shared-ui/core';
import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';

export interface Concern {
  icon: LucideIcon;
  tone: 'warning' | 'danger';
  title: string;
  detail: string;
  /** The list of what it counts. */
  to: string;
  /** For what does not go away by itself. */
  action?: ReactNode;
}

export function AttentionItem({ icon: Icon, tone, title, detail, to, action }: Concern): ReactElement {
  return (
    <Box as="li" borderBottomWidth="1px">
      <Flex asChild align="center" gap="3" px="4" py="3" outlineOffset="-3px" _hover={{ bg: 'bg.subtle' }}>
        <Link to={to}>
          <Flex
            align="center"
            justify="center"
            flexShrink={0}
            boxSize="8"
            borderRadius="md"
            bg={`${tone}.subtle`}
            color={`${tone}.fg`}
          >
            <Icon aria-hidden />
          </Flex>
          <Box flex="1" minW={0} overflowWrap="anywhere">
            <Box fontWeight="medium">{title}</Box>{' '}
            <Box color="fg.muted" fontSize="xs">
              {detail}
            </Box>
          </Box>
          <ChevronRight aria-hidden />
        </Link>
      </Flex>
      {action && (
        <Box ps="3.75rem" pb="3">
          {action}
        </Box>
      )}
    </Box>
  );
}
