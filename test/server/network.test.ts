import { EventEmitter } from "node:events";
import { expect, test } from "vitest";
import { listen } from "../../src/server/listen.ts";
import { networks } from "../../src/server/network.ts";

const adapter = (address, mac = "a4:83:e7:00:00:01") => [{ address, mac, family: "IPv4", internal: false }];

test("every network is offered, the likeliest first and virtual adapters last", () => {
  const found = networks({
    lo: [{ ...adapter("127.0.0.1")[0], internal: true }],
    "Ethernet 2": adapter("192.168.57.1", "0a:00:27:00:00:05"),
    docker0: adapter("172.17.0.1"),
    "Ethernet 3": adapter("169.254.3.4"),
    Ethernet: adapter("192.168.1.8"),
    "Wi-Fi": [{ address: "fe80::1", family: "IPv6" }, ...adapter("10.0.0.7")],
  });
  expect(found.map(({ name }) => name)).toEqual(["Wi-Fi", "Ethernet", "Ethernet 3", "Ethernet 2", "docker0"]);
});

/** Servers on a made-up system. `clashes` says whether two hosts cannot share a port there. */
function systemWhere(clashes) {
  const bound = new Set();
  return () => {
    const server = Object.assign(new EventEmitter(), {
      listen(port, host, done) {
        if ([...bound].some((other) => other.port === port && clashes(other.host, host)))
          return server.emit("error", { code: "EADDRINUSE" });
        bound.add(Object.assign(server, { port, host }));
        done();
      },
      address: () => server,
      close: (done) => done(bound.delete(server)),
    });
    return server;
  };
}

test.each([
  ["macOS and Windows", (one, other) => one === other],
  ["Linux", () => true],
])("on %s, no two servers take one port, with or without --lan", async (_, clashes) => {
  for (const [first, second] of [
    [false, true],
    [true, false],
    [true, true],
  ]) {
    const create = systemWhere(clashes);
    expect([await listen(create, { lan: first }), await listen(create, { lan: second })]).toEqual([4828, 4829]);
    await expect(listen(create, { lan: second, port: 4828 })).rejects.toThrow("Port 4828 is taken");
  }
});
