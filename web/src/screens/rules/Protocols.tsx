import { useTranslator } from "../../base/messages/messages";
import { newGame } from "../../features/game/game";
import { linkTo } from "../../features/game/link";
import { DEFAULT_SETTINGS, OPENING_GROUPS, protocolsOf } from "../../features/game/settings";

const USUAL_RULE = { gomoku: "standard", renju: "renju" } as const;

/** Each protocol's steps, and a game against the computer in which to try them. A message holds one step a line. */
export function Protocols() {
  const t = useTranslator();
  return (
    <>
      {OPENING_GROUPS.map((group) => (
        <div key={group} className="mt-6">
          <h3 className="font-semibold text-lg">{t(`settings.openings.groups.${group}`)}</h3>
          {group === "renju" && (
            <p className="mt-1 max-w-2xl text-sm text-soft">{t("rules.protocols.symmetry")}</p>
          )}
          <div className="mt-3 grid grid-cols-[repeat(auto-fill,minmax(15.5rem,1fr))] gap-3">
            {protocolsOf(group).map((opening) => {
              const settings = { ...DEFAULT_SETTINGS, rule: USUAL_RULE[group], opening };
              return (
                <div key={opening} className="card flex flex-col px-4 py-3 text-sm">
                  <h4 className="font-semibold">{t(`opening.names.${opening}`)}</h4>
                  <ol className="mt-1 mb-3 grid list-decimal gap-1 pl-4 text-soft">
                    {t(`rules.protocols.steps.${opening}`)
                      .split("\n")
                      .map((step) => (
                        <li key={step}>{step}</li>
                      ))}
                  </ol>
                  <a className="button mt-auto self-start" href={linkTo(newGame({ settings }))}>
                    {t("rules.protocols.tryIt", { name: t(`opening.names.${opening}`) })}
                  </a>
                </div>
              );
            })}
          </div>
        </div>
      ))}
    </>
  );
}
