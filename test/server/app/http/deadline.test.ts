import { once } from "node:events";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { refuseWhileFrozen } from "../../../../server/app/http/deadline.ts";

/** The status of a request whose handler answers only once the database has been pinged eight times, over 4 s. */
async function statusWhenPings(answer) {
  let pings = 0;
  let finish;
  const store = {
    ping() {
      if (++pings === 8) finish();
      return answer();
    },
  };
  const server = express()
    .use(refuseWhileFrozen(store, {}))
    .use((_request, response) => {
      finish = () => response.end();
    })
    .listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return (await fetch(`http://127.0.0.1:${server.address().port}`)).status;
}

test("a slow request is left alone while the database answers, and gets a 503 if pings hang or give up", async () => {
  const answers = [async () => {}, () => new Promise(() => {}), () => Promise.reject(new Error("Timed out"))];
  expect(await Promise.all(answers.map(statusWhenPings))).toEqual([200, 503, 503]);
});
