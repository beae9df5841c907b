// Naming BlockList here would load it as every command starts.
import net, { isIP } from 'node:net';

/** Whether an address is one of the operator's proxies, whose word for a client's address is taken. */
export type IsProxy = (address: string) => boolean;

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/** Reads addresses and networks, as in "127.0.0.1,10.0.0.0/8". Null if any is neither. */
export function parseProxies(text: string): IsProxy | null {
  const proxies = new net.BlockList();
  for (const entry of text.split(',')) {
    const [, address = '', prefix] = /^\s*([^/\s]+)(?:\/(\d+))?\s*$/.exec(entry) ?? [];
    const bits = isIP(address) === 6 ? 128 : 32;
    if (isIP(address) === 0 || Number(prefix ?? bits) > bits) return null;
    proxies.addSubnet(address, Number(prefix ?? bits), familyOf(address));
  }
  return (address) => isIP(address) !== 0 && proxies.check(address, familyOf(address));
}
