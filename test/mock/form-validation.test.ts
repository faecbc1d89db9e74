// @vitest-environment node
import { askUserConfig } from "subako-kit/client";
import { customQuestion, textQuestion } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { setupMock, typesIn } from "../support/mock-http.js";

describe("with an ask_user config", () => {
  const seats = {
    id: "seats",
    description: "",
    props: z.object({ hall: z.string() }),
    answer: z.array(z.string()),
  };
  const askUser = askUserConfig(["confirm", seats]);

  test("a custom answer is checked against its schema", async () => {
    const { session, client } = setupMock({ askUser });
    const { event } = session.requestInput({
      questions: [customQuestion("seats", { props: { hall: "A" } })],
    });
    const answer = (value) =>
      client.resolveInput(session.id, event.call_id, {
        type: "submitted",
        data: {
          answers: [{ question_id: "seats", outcome: { type: "answered", data: { value } } }],
        },
      });
    await expect(answer([1])).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining('Expected "string"'),
    });
    await expect(answer(["A1"])).resolves.toMatchObject({ type: "input_resolved" });
  });

  test.each([
    [textQuestion(), /no widget "text"/],
    [customQuestion("map"), /no widget "map"/],
    [customQuestion("seats"), /props for the widget "seats"/],
  ])("a form that the agent could not have requested is refused (%#)", (question, message) => {
    const { session } = setupMock({ askUser });
    expect(() => session.requestInput({ questions: [question] })).toThrow(message);
    expect(typesIn(session)).toEqual(["session_created"]);
  });
});
