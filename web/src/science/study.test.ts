import { expect, test } from "vitest";
import { bonusOf, gigabytes, PRIORITIES, priorityOf, sharesWith } from "./study";

test("a chosen priority reads back as itself, and leaves the other branches alone", () => {
  const branches = [
    { id: "geology", share: 1 },
    { id: "physics", share: 2.7 },
  ];
  for (const priority of PRIORITIES) {
    const { geology = NaN, physics } = sharesWith(branches, "geology", priority);
    expect([priorityOf(geology), physics]).toEqual([priority, 2.7]);
  }
});

test("data and bonuses are written with their units", () => {
  expect([0.001, 0.256, 1234, 56_780].map(gigabytes)).toEqual(["0 GB", "0.26 GB", "1,230 GB", "56.8 TB"]);
  expect([0.0456, -0.1].map(bonusOf)).toEqual(["+4.6%", "−10.0%"]);
});
