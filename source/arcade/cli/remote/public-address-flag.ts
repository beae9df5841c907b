import { InvalidArgumentError, Option } from 'commander';
import { parseWholeNumber } from '../../../kit/rules/text/whole-number.js';
import type { Address } from '../../server/listen.js';

const NAME_AND_PORT = /^(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d+))?$/i;

function parseAddress(text: string): Address {
  const [, name, literal, given = '22'] = NAME_AND_PORT.exec(text) ?? [];
  const [host, port] = [name ?? literal, parseWholeNumber(given, { least: 1, most: 65_535 })];
  if (!host || !port) throw new InvalidArgumentError('It must be like arcade.example or [2001:db8::1]:2222.');
  return { host, port };
}

export function publicAddressOption(): Option {
  const description = "where friends are told to join a room; port 22 unless given (default: this machine's own)";
  return new Option('--public-address <host[:port]>', description).argParser(parseAddress);
}
