import { expect, test } from "vitest";
import { splitLinks } from "./links";

test("a link shows its domain and leaves the sentence its punctuation", () => {
  expect(splitLinks("See (https://example.org/tale).")).toEqual([
    "See (",
    { href: "https://example.org/tale", domain: "example.org", rest: "/tale" },
    ").",
  ]);
});

test("plain http is a link only to the page's own server", () => {
  const own = "http://127.0.0.1:7777";
  expect(splitLinks(`${own}/journal?of=1`, own)).toMatchObject([{ href: `${own}/journal?of=1` }]);
  expect(splitLinks("http://example.org", own)).toEqual(["http://example.org"]);
});

test("a look-alike domain is spelled out", () => {
  expect(splitLinks("https://еxample.org")).toMatchObject([{ domain: "xn--xample-2of.org" }]);
});

test.each([
  "javascript:alert(1)",
  "http://example.org",
  "https://bank.example@thief.example",
  "https://[oops",
])("%s stays text", (text) => expect(splitLinks(text)).toEqual([text]));
