import { expect, test } from 'vitest';
import { textMessageLink } from './invite';
import { initial, list } from './words';
import { isolate } from './messages.svelte';

test('an initial is a whole letter or emoji', () => {
  expect(['ana', '李 雷', '👩🏽‍🚀 Jo', '"Pip"', '!!'].map(initial)).toEqual([
    'A',
    '李',
    '👩🏽‍🚀',
    'P',
    '!',
  ]);
});

test('only a name that could reorder a sentence is isolated', () => {
  expect(['Zoë', 'נועה', 'a\u202eb'].map(isolate)).toEqual([
    'Zoë',
    '\u2068נועה\u2069',
    '\u2068a\u202eb\u2069',
  ]);
});

test('a list reads as a sentence', () => {
  expect(list(['Ana', 'Jo', 'Mei'])).toBe('Ana, Jo and Mei');
});

test('a text message link is spelled for the phone', () => {
  expect(textMessageLink('a & b?', 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0)')).toBe(
    'sms:&body=a%20%26%20b%3F',
  );
  expect(textMessageLink('a & b?', 'Mozilla/5.0 (Linux; Android 14)')).toBe(
    'sms:?body=a%20%26%20b%3F',
  );
});
