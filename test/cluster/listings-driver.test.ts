import { expect, onTestFinished, test } from "vitest";
import { ListingsDriver } from "../../server/platform/cluster/listings-driver.ts";
import { connectRedis } from "../../server/platform/cluster/redis.ts";
import { inCluster } from "../support/cluster.ts";
import { startRedis } from "../support/services.ts";

inCluster("the table list in Redis", () => {
  test("is read again after Redis has refused a read", async () => {
    const redis = await connectRedis((await startRedis()).url);
    onTestFinished(() => redis.disconnect());
    const driver = new ListingsDriver(redis);
    await driver.persist({ roomId: "KQ7PZ3", name: "numba" });

    await redis.acl("SETUSER", "default", "-hgetall");
    await expect(driver.query({})).rejects.toThrow("NOPERM");
    await redis.acl("SETUSER", "default", "+hgetall");
    expect(await driver.query({})).toMatchObject([{ name: "numba" }]);
  });
});
