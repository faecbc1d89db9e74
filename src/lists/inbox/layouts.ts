import { CardsLayout } from "./cards-layout.js";
import { SplitLayout } from "./split-layout.js";

export const LAYOUTS = { cards: CardsLayout, split: SplitLayout };
