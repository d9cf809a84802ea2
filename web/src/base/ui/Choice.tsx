import { type ReactNode, useId } from "react";

interface Props<Value extends string> {
  label: string;
  options: Record<Value, ReactNode>;
  value: Value;
  onChange: (value: Value) => void;
  /** What the chosen option means. */
  note?: ReactNode;
}

/** `Choice`'s options, from their values. */
export function labelled<Value extends string>(
  values: readonly Value[],
  label: (value: Value) => ReactNode,
): Record<Value, ReactNode> {
  return Object.fromEntries(values.map((value) => [value, label(value)])) as Record<
    Value,
    ReactNode
  >;
}

/** One of a few options, side by side. */
export function Choice<Value extends string>(props: Props<Value>) {
  const { label, options, value, onChange, note } = props;
  const id = useId();
  return (
    <fieldset className="min-w-0" aria-describedby={note ? id : undefined}>
      <legend className="mb-1.5 font-medium text-sm">{label}</legend>
      <div className="flex flex-wrap rounded-xl bg-well p-1">
        {(Object.keys(options) as Value[]).map((option) => (
          <label
            key={option}
            className="relative flex min-h-9 min-w-fit flex-1 items-center justify-center gap-2 rounded-lg px-1.5 text-center font-semibold text-sm text-soft outline-accent hover:text-ink has-checked:bg-accent has-checked:text-on-accent has-focus-visible:outline-2 has-focus-visible:outline-offset-2"
          >
            <input
              type="radio"
              name={id}
              className="absolute inset-0 cursor-pointer appearance-none outline-none"
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {options[option]}
          </label>
        ))}
      </div>
      {note && (
        <p id={id} className="mt-1.5 text-[0.8125rem] text-soft">
          {note}
        </p>
      )}
    </fieldset>
  );
}
