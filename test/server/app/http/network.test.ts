import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { json, text } from "node:stream/consumers";
import express from "express";
import { describe, expect, onTestFinished, test } from "vitest";
import { isFromThisMachine, networkRoutes } from "../../../../server/app/http/network.ts";
import { networkAddressesOf } from "../../../../server/platform/home-network.ts";
import { ipv4, machineWith } from "../../../support/machines.ts";
import { startProxy } from "../../../support/proxy.ts";
import { useServer } from "../../../support/server.ts";

const HOME = ipv4("192.168.1.23");
const TUNNEL = { mac: "00:00:00:00:00:00" };
const NOT_LOCAL = { origins: [], reason: "not-local" };

describe("the address for other devices", () => {
  test.each([
    [
      "Linux with Docker, libvirt and WireGuard",
      {
        docker0: ipv4("172.17.0.1"),
        "br-0a1b2c3d4e5f": ipv4("192.168.16.1"),
        virbr0: ipv4("192.168.122.1"),
        office: ipv4("192.168.7.2", TUNNEL),
        wlp3s0: ipv4("10.0.0.8"),
      },
      ["10.0.0.8", "192.168.7.2"],
    ],
    [
      "a Mac with a VPN and a virtual machine",
      { utun4: ipv4("10.8.0.2"), bridge100: ipv4("192.168.64.1"), en5: ipv4("169.254.3.4"), en0: ipv4("172.20.10.2") },
      ["172.20.10.2", "10.8.0.2"],
    ],
    [
      "Windows with WSL, VirtualBox and Tailscale",
      {
        Tailscale: ipv4("100.101.1.2"),
        "vEthernet (WSL (Hyper-V firewall))": ipv4("172.28.0.1"),
        "Ethernet 2": ipv4("192.168.56.1", { mac: "0a:00:27:00:00:0c" }),
        "Wi-Fi": HOME,
      },
      ["192.168.1.23", "100.101.1.2"],
    ],
    [
      "a machine whose own network is bridged",
      { eth1: ipv4("203.0.113.9"), "vEthernet (External)": ipv4("10.0.0.8"), br0: HOME },
      ["192.168.1.23", "10.0.0.8", "203.0.113.9"],
    ],
  ])("of %s starts with the home network's", (_machine, interfaces, addresses) => {
    const origins = addresses.map((address) => `http://${address}:2567`);
    expect(networkAddressesOf(machineWith(interfaces), 2567)).toEqual({ origins });
  });

  test.each([
    ["no-network", machineWith({ docker0: ipv4("172.17.0.1"), en0: ipv4("fe80::1", { family: "IPv6" }) })],
    ["loopback-only", machineWith({ en0: HOME }, { listensOn: "127.0.0.1" })],
    ["loopback-only", machineWith({ en0: HOME }, { listensOn: "::1" })],
    ["container", machineWith({ eth0: ipv4("172.17.0.2") }, { isContainer: true })],
  ])("is missing for the reason %s", (reason, machine) => {
    expect(networkAddressesOf(machine, 2567)).toEqual({ origins: [], reason });
  });

  test("is the one that HOST names, if it names one", () => {
    const machine = machineWith({ en0: HOME }, { listensOn: "fd00::7" });
    expect(networkAddressesOf(machine, 2567)).toEqual({ origins: ["http://[fd00::7]:2567"] });
  });
});

describe("GET /api/network", () => {
  const server = useServer({}, { describeMachine: () => machineWith({ en0: HOME }) });

  /** Unlike `fetch`, this sends the Host that it is given. */
  async function ask({ url }, headers = {}) {
    const [response] = await once(get(`${url}/api/network`, { headers }), "response");
    return json(response);
  }

  test.each([
    "localhost",
    "LOCALHOST.",
    "cards.localhost",
    "127.0.0.1",
    "127.8.9.1",
    "[::1]",
    "[::ffff:127.0.0.1]",
    "0.0.0.0",
  ])("tells a page on %s the address", async (name) => {
    const origins = [`http://192.168.1.23:${server.port}`];
    expect(await ask(server, { Host: `${name}:${server.port}` })).toEqual({ origins });
  });

  test.each([
    { Origin: "https://elsewhere.example" },
    { Origin: "http://127.0.0.1:1" },
    { Origin: "null" },
    { Host: "rebound.example:PORT" },
    { Host: "localhost.rebound.example:PORT" },
    { Host: "127.0.0.1.rebound.example:PORT" },
    { Host: "no such name" },
    { "X-Forwarded-For": "127.0.0.1" },
    { "X-Forwarded-Proto": "https" },
    { "X-Real-IP": "203.0.113.9" },
    { Forwarded: "for=203.0.113.9" },
    { Via: "1.1 proxy" },
  ])("tells nothing to a caller with %j", async (headers) => {
    expect(await ask(server, JSON.parse(JSON.stringify(headers).replace("PORT", server.port)))).toEqual(NOT_LOCAL);
  });

  test("tells nothing through a forwarded port, or to a proxy that speaks HTTP/1.0", async () => {
    const proxy = await startProxy(server.port);
    onTestFinished(() => proxy.close());
    expect(await ask(proxy)).toEqual(NOT_LOCAL);
    const socket = connect(server.port, "127.0.0.1");
    socket.write(`GET /api/network HTTP/1.0\r\nHost: 127.0.0.1:${server.port}\r\n\r\n`);
    expect(await text(socket)).toContain(JSON.stringify(NOT_LOCAL));
  });

  test.each([{ trustProxy: 1 }, { trustProxy: 0, publicAddress: "/node-1" }])(
    "tells nobody on a server with %j",
    async (settings) => {
      const routes = networkRoutes(settings, () => ({ origins: ["http://192.168.1.23:2567"] }));
      const http = express().use(routes).listen(0, "127.0.0.1");
      onTestFinished(() => http.close());
      await once(http, "listening");
      expect(await ask({ url: `http://127.0.0.1:${http.address().port}` })).toEqual(NOT_LOCAL);
    },
  );

  test.each([
    ["::ffff:127.0.0.1", true],
    ["::1", true],
    ["::ffff:192.168.1.40", false],
    ["172.17.0.1", false],
    [undefined, false],
  ])("takes a socket from %s that names localhost for this machine's: %s", (remoteAddress, expected) => {
    const socket = { remoteAddress, localPort: 2567 };
    expect(isFromThisMachine({ socket, httpVersion: "1.1", headers: { host: "localhost:2567" } })).toBe(expected);
  });
});
