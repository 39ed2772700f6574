import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { ROOT } from "../../scripts/setup.js";
import { writeCertificate } from "../support/certificate.ts";
import { scratchFolder } from "../support/server.ts";

const shipped = (file) => readFileSync(join(ROOT, file), "utf8");
const [site, compose, manual] = ["deploy/nginx.conf", "docker-compose.yml", "docs/operations.md"].map(shipped);
/** The user of the nginx-unprivileged image. */
const NGINX_USER = { uid: 101, gid: 101 };

test("each of nginx's zones has the eight pages that it needs, where a page is 64 KB", () => {
  const sizesKb = [...site.matchAll(/zone \w+ (\d+)([km]);/g)].map(
    ([, size, unit]) => size * (unit === "m" ? 1024 : 1),
  );
  expect(sizesKb).toHaveLength(site.match(/^upstream /gm).length);
  expect(Math.min(...sizesKb)).toBeGreaterThanOrEqual(8 * 64);
});

test("every container's log is rotated", () => {
  expect(compose).toMatch(/&logging\n.*\n.*max-size: 10m, max-file: "5"/);
  // The nodes are built from one template, and the rest each name an image.
  expect(compose.match(/^ +logging: \*logging$/gm)).toHaveLength(compose.match(/^ +(image|build):/gm).length);
});

test("IPv6 visitors reach nginx over IPv6, and so keep their own addresses", () => {
  expect(compose).toMatch(/^ {2}front:\n( +#.*\n)* +enable_ipv6: true$/m);
  expect(site).toContain("listen [::]:8080;");
});

test.skipIf(process.getuid?.() !== 0 || !inject("nginx"))(
  "the manual's TLS steps leave a key that nginx can read",
  () => {
    const folder = scratchFolder();
    chmodSync(folder, 0o777);
    mkdirSync(join(folder, "issued"), { mode: 0o700 });
    writeCertificate(join(folder, "issued/fullchain.pem"), join(folder, "issued/privkey.pem"));
    const section = manual.split("## TLS")[1].split("\n## ")[0];
    const block = (language) =>
      section
        .split(`\`\`\`${language}\n`)[1]
        .split("```")[0]
        .replace(/\/etc\/(nyumba|nginx)\/tls/g, join(folder, "tls"));
    execFileSync("sh", ["-ec", block("sh").replaceAll("sudo ", "")], { cwd: join(folder, "issued") });

    const server = block("nginx")
      .replace("listen 8080", `listen unix:${folder}/socket`)
      .replace(/listen \[.*/, "");
    const main = shipped("deploy/nginx-main.conf").replaceAll("/tmp/", "");
    writeFileSync(join(folder, "nginx.conf"), main.replace(/include .*/, `access_log off; server { ${server} }`));
    const args = ["-t", "-p", folder, "-c", "nginx.conf", "-e", "stderr"];
    expect(spawnSync(inject("nginx"), args, { ...NGINX_USER, encoding: "utf8" }).stderr).toContain(
      "test is successful",
    );
  },
);
