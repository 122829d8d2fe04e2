import { audited, nameFrom, searchIn } from '../audit/audited';
import { changedOnly, choice, day, described, reference, seconds, type Field } from '../audit/fields';
import { destination } from '../destinations/audited';

const days = {
  mon: 'Monday',
  tue: 'Tuesday',
  wed: 'Wednesday',
  thu: 'Thursday',
  fri: 'Friday',
  sat: 'Saturday',
  sun: 'Sunday',
};
const exit = destination('Keys');

const keys: Field = {
  ...exit,
  refersTo: (stored) => Object.values(Object(stored)).flatMap((each) => exit.refersTo?.(each) ?? []),
  show: (stored, reading) =>
    Object.entries(Object(stored))
      .map(([key, each]) => `${key}: ${exit.show(each, reading)}`)
      .join(', '),
};

export const officeRecords = [
  audited('schedules', {
    kind: 'Schedules',
    noun: 'schedule',
    name: nameFrom('name'),
    link: ({ customer_id }) => ({ page: 'call_flows', id: customer_id }),
    search: searchIn('schedules', 'name'),
    fields: {
      name: 'Name',
      code: null,
      timezone: 'Time zone',
      hours: described(
        'Hours',
        (range, { say }) => [say(Reflect.get(days, String(range.day))), `${range.from}–${range.to}`],
        Object.values(days),
      ),
      holidays: described('Holidays', ({ date, name }) => [date, name]),
      us_holidays: choice('US holidays', {
        new_year: "New Year's Day",
        martin_luther_king: 'Martin Luther King Jr. Day',
        presidents: "Presidents' Day",
        memorial: 'Memorial Day',
        juneteenth: 'Juneteenth',
        independence: 'Independence Day',
        labor: 'Labor Day',
        columbus: 'Columbus Day',
        veterans: 'Veterans Day',
        thanksgiving: 'Thanksgiving',
        after_thanksgiving: 'The day after Thanksgiving',
        christmas_eve: 'Christmas Eve',
        christmas: 'Christmas Day',
      }),
      closed_on: day('Closed for the rest of'),
      open: destination('While open'),
      closed: destination('While closed'),
      holiday: destination('On holidays'),
    },
  }),
  audited('menus', {
    kind: 'Menus',
    noun: 'menu',
    name: nameFrom('name'),
    link: ({ customer_id }) => ({ page: 'call_flows', id: customer_id }),
    search: searchIn('menus', 'name'),
    fields: {
      name: 'Name',
      keys,
      dial_extensions: 'Callers may dial an extension',
      timeout: seconds('Wait for a key'),
      repeats: 'Repeats',
      no_choice: destination('After no key'),
      wrong_choice: destination('After a wrong key'),
      prompt_file_id: changedOnly('Prompt'),
      prompt_text: 'Text of the prompt',
      recording_code: 'Code for recording by phone',
      recording_until: null,
    },
  }),
  audited('hold_music', {
    kind: 'Music on hold',
    noun: 'the music on hold of',
    partOf: { table: 'customers', by: 'customer_id' },
    fields: { file_id: changedOnly('Music on hold') },
  }),
  audited('shared_mailboxes', {
    kind: 'Shared mailboxes',
    noun: 'shared mailbox',
    partOf: { table: 'phone_lines', by: 'id' },
    fields: { member_ids: reference('Members', 'extensions') },
  }),
];
