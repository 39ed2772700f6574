import { execFileSync } from "node:child_process";

/** A self-signed certificate and its key, which only its owner can read. */
export function writeCertificate(certificateFile, keyFile) {
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", keyFile];
  const name = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost,IP:127.0.0.1"];
  execFileSync("openssl", ["req", "-x509", ...key, ...name, "-out", certificateFile], { stdio: "pipe" });
}
