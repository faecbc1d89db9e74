import { fireEvent, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { button } from "./queries.js";

export const press = (name, scope = document.body) => fireEvent.click(button(name, scope));
export const pick = (name, role = "radio") => fireEvent.click(screen.getByRole(role, { name }));
export const fill = (name, value, role = "textbox") =>
  fireEvent.change(screen.getByRole(role, { name }), { target: { value } });

/** Presses Copy, and returns what is then on the clipboard. */
export async function copyToClipboard() {
  userEvent.setup();
  fireEvent.click(screen.getByText("Copy"));
  await screen.findByText("Copied");
  return navigator.clipboard.readText();
}

/** Presses every fold, for a call that is small enough to be drawn whole. */
export function unfoldAll() {
  for (let more; (more = screen.queryAllByText(/^Show (more|earlier)$/)[0]);) fireEvent.click(more);
}
