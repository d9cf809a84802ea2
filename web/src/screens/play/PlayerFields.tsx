import { type Color, SEATS } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Choice, labelled } from "../../base/ui/Choice";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { ClockField } from "../../features/clock/ClockField";
import { OpponentPicker } from "../../features/opponents/OpponentPicker";
import type { Terms } from "./terms";

/** As many as fit beside the rule's name on the narrowest phone. */
const LONGEST_NAME = 16;

interface Props {
  terms: Terms;
  /** Whether an opening protocol may change who has which colour. */
  hasProtocol: boolean;
  onChange: (part: Partial<Terms>) => void;
}

/** The fields for who plays: an opponent and a colour, or two names and a clock. */
export function PlayerFields({ terms, hasProtocol, onChange }: Props) {
  const t = useTranslator();
  const { against, strength, color, names, clock } = terms;
  const stone = (color: Color) => (
    <>
      <StoneIcon color={color} />
      {t(`game.colors.${color}`)}
    </>
  );

  return (
    <>
      <Choice
        label={t("newGame.opponent")}
        options={labelled(["computer", "friend"] as const, (kind) => t(`play.opponents.${kind}`))}
        value={against}
        onChange={(against) => onChange({ against })}
      />
      {against === "computer" ? (
        <>
          <OpponentPicker value={strength} onChange={(strength) => onChange({ strength })} />
          <Choice
            label={hasProtocol ? t("newGame.yourFirstColor") : t("newGame.yourColor")}
            options={{
              black: stone("black"),
              white: stone("white"),
              random: t("newGame.randomColor"),
            }}
            value={color}
            onChange={(color) => onChange({ color })}
          />
        </>
      ) : (
        <>
          <div className="grid grid-cols-2 gap-2">
            {SEATS.map((seat) => (
              <label key={seat} className="grid content-end gap-1.5 font-medium text-sm">
                {hasProtocol ? t(`opening.seats.${seat}`) : t(`newGame.names.${seat}`)}
                <input
                  className="field"
                  value={names[seat]}
                  placeholder={t("newGame.names.optional")}
                  maxLength={LONGEST_NAME}
                  autoComplete="off"
                  dir="auto"
                  onChange={(event) =>
                    onChange({ names: { ...names, [seat]: event.target.value } })
                  }
                />
              </label>
            ))}
          </div>
          <ClockField
            initial={clock === "invalid" ? null : clock}
            value={clock}
            onChange={(clock) => onChange({ clock })}
          />
        </>
      )}
    </>
  );
}
