import { CALL_FEATURES } from "./call-features.jsx";
import { expectShown } from "./controls.js";
import { FORM_FEATURES } from "./form-features.jsx";
import { afterFrame, layOut, render, time } from "./timing.js";

/**
 * Each has a small size, and a function that sets it up at any size. That gives the `work` to
 * time, and a text that the page then `shows`.
 */
const FEATURES = { ...CALL_FEATURES, ...FORM_FEATURES };

export const listFeatures = () => Object.entries(FEATURES).map(([name, [small]]) => [name, small]);

export async function timeFeature({ name, size }) {
  render(null);
  const { work, shows } = await FEATURES[name][1](size);
  await afterFrame();
  const ms = await time(async () => {
    await work();
    layOut();
  });
  expectShown(shows);
  return ms;
}
