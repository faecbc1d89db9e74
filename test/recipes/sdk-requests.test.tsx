import { render } from "@testing-library/react";
import { expect, test } from "vitest";
import { fill, press } from "../support/actions.js";
import { untilStatuses } from "../support/queries.js";
import { Requests } from "./sdk-requests.js";
import { mock } from "./sdk-stand-in.js";

test("the recipe for Subako's own SDK renders before its session is there, and settles both kinds", async () => {
  const session = mock.createSession();
  const { settled } = session.requestApproval();
  session.requestInput();
  render(<Requests sessionId={session.id} />);
  await untilStatuses("pending", "pending");
  press("Allow");
  fill("Your name", "Table 4");
  press("Submit");
  await untilStatuses("allowed", "submitted");
  expect(await settled).toMatchObject({ decision: "allow" });
});
