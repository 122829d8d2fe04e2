import { audited, nameFrom, searchIn } from '../audit/audited';
import { choice, day } from '../audit/fields';

export const supportRecords = [
  audited('support_resources', {
    kind: 'Videos and webinars',
    noun: 'video or webinar',
    name: nameFrom('title'),
    search: searchIn('support_resources', 'title'),
    fields: {
      title: 'Title',
      kind: choice('Type', { video: 'Video', webinar: 'Webinar' }),
      url: 'Link',
      date: day('Date'),
    },
  }),
];
