// Which of this machine's addresses a phone in the same home can reach. Nothing is sent to find out: the interfaces'
// names and ranges decide, and the page lets the host choose another.
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";
import isInsideContainer from "is-inside-container";
import type { NetworkAddresses } from "../../shared/network.ts";

export interface Machine {
  /** The address that the server's port is bound to. */
  readonly listensOn: string;
  readonly interfaces: ReturnType<typeof networkInterfaces>;
  readonly isContainer: boolean;
}

export function describeMachine(listensOn: string): Machine {
  return { listensOn, interfaces: networkInterfaces(), isContainer: isInsideContainer() };
}

interface Candidate extends Pick<NetworkInterfaceInfo, "address" | "netmask" | "mac"> {
  readonly name: string;
}

/** These lead only to containers and virtual machines. A plain br0 or bridge0 is often the home network itself. */
const BRIDGE_NAME =
  /^(docker|podman|br-[\da-f]{12}|veth(?!ernet)|virbr|lx[cd]br|incusbr|cni|flannel|vmnet|vboxnet|bridge1\d\d)|^vEthernet \((WSL|Default Switch|Docker|nat)|VirtualBox|VMware/i;
/** Windows calls VirtualBox's host-only adapter "Ethernet 2". */
const BRIDGE_MAC = /^0a:00:27/;
const TUNNEL_NAME = /^(u?tun|tap|wg|ppp|ipsec|zt|feth)|vpn|wireguard|tailscale|zerotier|nordlynx|hamachi/i;
/** Routers at home mostly use the first, and software mostly the last. */
const PRIVATE_RANGES = ["192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12"].map((range) => ipaddr.IPv4.parseCIDR(range));

function leadsNowhere({ name, mac, address }: Candidate): boolean {
  // An interface gives itself a link-local address when no router has answered.
  return BRIDGE_NAME.test(name) || BRIDGE_MAC.test(mac) || ipaddr.parse(address).range() === "linkLocal";
}

/** Lower is likelier to be the home network. */
function rankOf({ name, mac, netmask, address }: Candidate): number {
  const isTunnel = TUNNEL_NAME.test(name) || mac === "00:00:00:00:00:00" || netmask === "255.255.255.255";
  if (isTunnel) return PRIVATE_RANGES.length + 1;
  const range = PRIVATE_RANGES.findIndex((each) => ipaddr.IPv4.parse(address).match(each));
  return range < 0 ? PRIVATE_RANGES.length : range;
}

export function networkAddressesOf({ listensOn, interfaces, isContainer }: Machine, port: number): NetworkAddresses {
  const bound = ipaddr.process(listensOn);
  if (bound.range() === "loopback") return { origins: [], reason: "loopback-only" };
  if (bound.range() !== "unspecified") {
    return { origins: [`http://${bound.kind() === "ipv6" ? `[${bound}]` : bound}:${port}`] };
  }
  if (isContainer) return { origins: [], reason: "container" };
  // IPv4 only: every home network has it, and someone may have to type the address into a TV.
  const origins = Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ ...address, name })))
    .filter((each) => each.family === "IPv4" && !each.internal && !leadsNowhere(each))
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map(({ address }) => `http://${address}:${port}`);
  return origins.length > 0 ? { origins } : { origins, reason: "no-network" };
}
