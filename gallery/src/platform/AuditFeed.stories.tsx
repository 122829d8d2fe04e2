import { listAuditEntries } from '@patchbay/shared-api';
import { AuditFeed, Change, Deed, foldChanges } from '@patchbay/shared-platform/audit';
import { QueryView } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useQuery } from '@tanstack/react-query';

const meta: Meta<typeof AuditFeed> = {
  title: 'Platform/AuditFeed',
  component: AuditFeed,
  subcomponents: { Change, Deed },
  args: { step: 20 },
};
export default meta;

export const Latest: StoryObj<typeof AuditFeed> = {};

export const OneEntry: StoryObj<typeof AuditFeed> = {
  render: function OneEntryStory() {
    const query = useQuery(listAuditEntries());
    return <QueryView query={query}>{({ data: [entry] }) => entry && <Deed entry={entry} />}</QueryView>;
  },
};

export const OneChange: StoryObj<typeof AuditFeed> = {
  render: function OneChangeStory() {
    const query = useQuery(listAuditEntries());
    return (
      <QueryView query={query}>
        {({ data }) => foldChanges(data).map((change) => <Change key={change.id} change={change} />)}
      </QueryView>
    );
  },
};
