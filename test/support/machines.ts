/** A network interface with one IPv4 address, as `os.networkInterfaces` gives it. */
export function ipv4(address, more = {}) {
  return [{ address, family: "IPv4", netmask: "255.255.255.0", mac: "3c:22:fb:01:02:03", internal: false, ...more }];
}

/** What a server is told of its machine. It really listens on loopback, and nothing connects to these addresses. */
export function machineWith(interfaces, more = {}) {
  const lo = ipv4("127.0.0.1", { internal: true });
  return { listensOn: "::", isContainer: false, interfaces: { lo, ...interfaces }, ...more };
}
