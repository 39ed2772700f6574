/** What chat apps, and the people who use them, leave on the end of a link. */
export const LINK_TAILS = [
  ...[":", ".", "。", "!", ")", "]", ">", "**", "_", "…", "🎉", "/", "//", "/.", "/)", "\u200b"],
  ...["&utm_source=x", "?fbclid=x", "%3A", "%E3%80%82", "%20see%20you", "%", "%E3%80", "%zz"],
  ...["です", "come", "123", "-face"],
];
