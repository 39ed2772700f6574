const HARMLESS = [
  /^(Nyumba is ready| {2}http:)/,
  /^\{"level":[1-4]0,/,
  // @colyseus/schema prints this by itself, for a message's type that is not UTF-8.
  /^decode\.utf8Read\(\): Invalid byte/,
];

/** Errors in a server's log, and whatever else it has printed beside the log. */
export function complaintsIn(output) {
  const lines = output.split("\n").slice(0, -1);
  return lines.filter((line) => !HARMLESS.some((pattern) => pattern.test(line)));
}
