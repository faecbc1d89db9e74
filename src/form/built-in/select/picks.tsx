import type { Messages } from "../../../locales/en.js";
import type { SelectOption } from "../../../protocol/widgets/select.js";
import { Button } from "../../../ui/button.js";
import { Icon } from "../../../ui/icon.js";
import { shorten } from "../../../ui/text/lines.js";
import { MarkedText } from "../../../ui/text/marked-text.js";
import { withMarks } from "../../../ui/text/marks.js";

const LONGEST_LABEL = 80;

interface PicksProps {
  picks: readonly number[];
  options: readonly SelectOption[];
  disabled: boolean;
  messages: Messages;
  onRemove: (pick: number) => void;
}

/** What is picked in a long list, where it may be filtered out or scrolled away. */
export function Picks({ picks, options, disabled, messages, onRemove }: PicksProps) {
  if (picks.length === 0) return null;
  return (
    <div className="sbk-chips">
      <span className="sbk-muted">{messages.alsoChosen}</span>{" "}
      {picks.map((pick) => {
        const label = shorten(options[pick]?.label ?? "", LONGEST_LABEL);
        return (
          <Button
            key={pick}
            look="chip"
            aria-label={messages.remove(withMarks(label))}
            disabled={disabled}
            onClick={() => onRemove(pick)}
          >
            <MarkedText text={label} />
            <Icon name="cross" />
          </Button>
        );
      })}
    </div>
  );
}
