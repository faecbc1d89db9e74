import { memo } from "react";
import { CardsLayout } from "./cards-layout.js";
import { SplitLayout } from "./split-layout.js";

export const LAYOUTS = { cards: memo(CardsLayout), split: memo(SplitLayout) };
