// The inkjs half of bench_ink, which runs it: node inkjs.mjs STORY WALKS
// Prints the median milliseconds to compile and to play all the walks, and how much text they held.
import { readFileSync } from "node:fs";
import { Compiler } from "inkjs/full";

const source = readFileSync(process.argv[2], "utf8");
const walks = Number(process.argv[3]);

function medianMs(repeats, work) {
  const times = Array.from({ length: repeats }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[repeats >> 1];
}

function playAll(story) {
  let dice = 1;
  let bytes = 0;
  for (let walk = 1; walk <= walks; walk++) {
    story.ResetState();
    story.state.storySeed = walk;
    for (;;) {
      while (story.canContinue) bytes += Buffer.byteLength(story.Continue());
      const choices = story.currentChoices;
      if (choices.length === 0) break;
      for (const choice of choices) bytes += Buffer.byteLength(choice.text);
      dice = (dice * 48271) % 2147483647;
      story.ChooseChoiceIndex(dice % choices.length);
    }
  }
  return bytes;
}

let story;
let bytes;
const compileMs = medianMs(21, () => {
  story = new Compiler(source).Compile();
});
const playMs = medianMs(5, () => {
  bytes = playAll(story);
});
console.log(compileMs, playMs, bytes);
