import { audited, nameFrom, searchIn, untracked } from '../../audit/audited';
import { reference } from '../../audit/fields';

export const ratingRecords = [
  audited('rate_decks', {
    kind: 'Rates',
    noun: 'rate deck',
    name: nameFrom('name'),
    search: searchIn('rate_decks'),
    fields: { name: 'Name', currency: 'Currency' },
  }),
  audited('rating_settings', {
    kind: 'Rates',
    noun: 'the choice of rate decks',
    fields: {
      default_deck_id: reference('Default deck', 'rate_decks'),
      cost_deck_id: reference('Cost deck', 'rate_decks'),
    },
  }),
  untracked('rates', { kind: 'Rates', noun: 'a file of rates' }),
];
