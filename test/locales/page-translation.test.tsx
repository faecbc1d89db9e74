import { fireEvent, screen, within } from "@testing-library/react";
import { RequestInbox } from "subako-kit";
import { selectQuestion, textQuestion } from "subako-kit/mock";
import { expect, test, vi } from "vitest";
import { fill } from "../support/actions.js";
import { cards, statuses } from "../support/queries.js";
import { setup } from "../support/setup.js";
import { advanceTimers } from "../support/timers.js";

test("a browser's page translation breaks nothing, and leaves arguments alone", async () => {
  vi.useFakeTimers();
  // It puts a <font> in the place of each text node.
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      ({ parentElement }) =>
        !parentElement.closest("[translate], font, textarea")?.matches(":not([translate=yes])"),
    )) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  };
  const { session, show } = setup();
  const options = Array.from({ length: 50 }, (_, at) => `Option ${at}`);
  session.requestApproval({ arguments: { body: "words\n".repeat(100) } });
  session.requestInput({
    questions: [selectQuestion({ options, allow_other: true, required: false }), textQuestion()],
  });
  show(<RequestInbox sessions={[{ id: session.id, label: "One" }]} />);
  await advanceTimers();
  expect(statuses()).toEqual(["pending", "pending"]);
  translate();
  expect(cards()[0].querySelector("li bdi font")).toBeNull();

  const click = (text, card) => () => fireEvent.click(within(cards()[card]).getByText(text));
  const steps = [
    ...["Show more", "Show less", "Find", "JSON", "Deny", "Back", "Allow"].map((text) =>
      click(text, 0),
    ),
    ...["Submit", "Show more", "Other", "Clear", "Option 40"].map((text) => click(text, 1)),
    () => fireEvent.change(screen.getByRole("searchbox"), { target: { value: "nothing" } }),
    () => fill("Your name", "A"),
    click("Submit", 1),
  ];
  for (const step of steps) {
    step();
    await advanceTimers(100);
    translate();
  }
  expect(statuses().at(-1)).toBe("submitted");
  expect(cards().at(-1)).toHaveTextContent("Option 40");
});
