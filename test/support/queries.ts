import { screen, waitFor, within } from "@testing-library/react";
import { expect } from "vitest";

export const cards = () => [...document.querySelectorAll("[data-call-id]")];
export const statuses = () => cards().map((card) => card.dataset.status);
export const untilStatuses = (...expected) => waitFor(() => expect(statuses()).toEqual(expected));
export const button = (name, scope = document.body) => within(scope).getByRole("button", { name });
export const field = (name) => screen.getByRole("textbox", { name });
export const liveText = () => document.querySelector("[aria-live]")?.textContent;

/** The arguments on screen, as [key, value] pairs of text. An array or an object gives its size. */
export const rows = () =>
  [...document.querySelectorAll("li:not([data-layout=diff])")].map(({ children: [key, value] }) => [
    key.textContent,
    (value.querySelector(":scope > .sbk-size") ?? value).textContent,
  ]);

/** The first table on screen, as the text of each cell by row. */
export const tableText = () =>
  [...document.querySelector("table").rows].map((row) =>
    [...row.cells].map((cell) => cell.textContent.trim()),
  );
