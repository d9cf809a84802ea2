import { useEffect, useState } from "react";
import { useTranslator } from "../messages/messages";
import { Button } from "./Button";
import { SavedRow } from "./SavedRow";

const PAGE = 50;

interface Props<T> {
  title: string;
  /** Without it, an empty list is not shown at all. */
  whenEmpty?: string;
  /** Gives the `count` latest entries. */
  load: (count: number) => Promise<T[]>;
  /** The id of the one that is open. */
  except: string | null | undefined;
  describe: (entry: T) => { name: string; facts: string };
  onOpen: (id: string) => void;
  onDelete: (id: string) => Promise<void>;
}

/** Games or boards kept in this browser, the latest first. */
export function SavedList<T extends { id: string; time: number }>(props: Props<T>) {
  const { title, whenEmpty, load, except, describe, onOpen, onDelete } = props;
  const t = useTranslator();
  const [wanted, setWanted] = useState({ count: PAGE });
  const [loaded, setLoaded] = useState<{ entries: T[]; more: boolean } | null>(null);
  useEffect(() => {
    const { count } = wanted;
    load(count + 1).then((all) =>
      setLoaded({ entries: all.slice(0, count), more: all.length > count }),
    );
  }, [load, wanted]);

  const others = loaded?.entries.filter(({ id }) => id !== except);
  if (!others || (others.length === 0 && !whenEmpty)) return null;
  return (
    <section>
      <h3 className="mb-1 font-medium text-sm">{title}</h3>
      {others.length === 0 && <p className="text-sm text-soft">{whenEmpty}</p>}
      <ul className="-mx-2">
        {others.map((entry) => (
          <SavedRow
            key={entry.id}
            {...describe(entry)}
            time={entry.time}
            onOpen={() => onOpen(entry.id)}
            onDelete={() => onDelete(entry.id).then(() => setWanted({ ...wanted }))}
          />
        ))}
      </ul>
      {loaded?.more && (
        <Button className="mt-1 w-full" onClick={() => setWanted({ count: wanted.count * 2 })}>
          {t("ui.older")}
        </Button>
      )}
    </section>
  );
}
