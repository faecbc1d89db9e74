// How often things render does not vary from run to run, so it is tested here. Timings are in `bench`.
import { render } from "@testing-library/react";
import { Profiler } from "react";
import { Form } from "subako-kit";
import { inputRequested, selectQuestion, textQuestion } from "subako-kit/mock";
import { expect, test, vi } from "vitest";
import { fill } from "../support/actions.js";
import { advanceTimers } from "../support/timers.js";

test("a keystroke renders its own question once, and no other", async () => {
  vi.useFakeTimers();
  const options = Array.from({ length: 5000 }, (_, at) => `Option ${at}`);
  const event = inputRequested({
    questions: [
      selectQuestion({ options }),
      textQuestion(),
      textQuestion({ id: "b", prompt: "B" }),
    ],
  });
  const rendered = [];
  render(
    <Form.Root event={event} onRespond={() => {}}>
      {[0, 1, 2].map((index) => (
        <Profiler key={index} id={`${index}`} onRender={(id) => rendered.push(id)}>
          <Form.Question index={index} />
        </Profiler>
      ))}
    </Form.Root>,
  );
  await advanceTimers(1000);
  rendered.length = 0;
  for (const text of ["a", "ab"]) {
    fill("Your name", text);
    await advanceTimers(1000);
  }
  expect(rendered).toEqual(["1", "1"]);
});
