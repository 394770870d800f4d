import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

export interface Network {
  /** The adapter's name, such as "Wi-Fi". */
  name: string;
  address: string;
}

const VIRTUAL_NAME =
  /virtual|vbox|vmware|vmnet|hyper-v|wsl|docker|podman|tailscale|zerotier|hamachi|vpn|wireguard|^(veth|virbr|br-|bridge|vnic|lx[cd]|cni|u?tun|tap|wg|zt|ppp)/i;
/** Windows calls VirtualBox's adapter plain "Ethernet 2", so the makers' hardware addresses are known too. */
const VIRTUAL_HARDWARE = /^(0a:00:27|00:50:56:c0|00:15:5d|02:42|00:00:00)/i;
const WIRELESS = /^(wl|wi-?fi|en0$)/i;
/** From the likeliest to be the table's own network. */
const RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/, /^/];

function unlikelihood(name: string, { address, mac }: NetworkInterfaceInfo): number {
  const isVirtual = VIRTUAL_NAME.test(name) || VIRTUAL_HARDWARE.test(mac) || address === "192.168.56.1";
  const range = RANGES.findIndex((pattern) => pattern.test(address));
  return (isVirtual ? 100 : 0) + (WIRELESS.test(name) && range < 3 ? 0 : 10) + range;
}

/** Every network that this computer is on, the likeliest to hold the players' phones first. */
export const networks = (adapters = networkInterfaces()): Network[] =>
  Object.entries(adapters)
    .flatMap(([name, all = []]) => all.map((one) => ({ name, one })))
    .filter(({ one }) => one.family === "IPv4" && !one.internal)
    .sort((a, b) => unlikelihood(a.name, a.one) - unlikelihood(b.name, b.one))
    .map(({ name, one }) => ({ name, address: one.address }));
