import type { Opening } from "../../base/api/types";
import { defineTexts } from "../../base/messages/defineTexts";
import { useTranslator } from "../../base/messages/messages";
import { newGame } from "../../features/game/game";
import { linkTo } from "../../features/game/link";
import { DEFAULT_SETTINGS, OPENING_GROUPS, protocolsOf } from "../../features/game/settings";

const en = {
  title: "Opening protocols",
  intro:
    "With perfect play Black wins, so serious games begin with a protocol. Most work like sharing a cake: one player sets up a position, and the other chooses a side. A starts as Black and B as White. To swap is to exchange colours; the stones stay.",
  symmetry:
    "Offered fifth moves must really differ: if turning or mirroring the board about its centre leaves the four stones as they are and takes one offer to another, only one of the two may be offered.",
  tryIt: (name: string) => `Try ${name}`,
  steps: {
    swap2: [
      "A places black, white and black, anywhere.",
      "B takes Black, takes White, or adds a white and a black stone.",
      "If B added, A takes a colour. White moves next.",
    ],
    swap: ["A places black, white and black, anywhere.", "B takes a colour. White moves next."],
    swap1: ["A places one black stone, anywhere.", "B takes a colour. White moves next."],
    pro: [
      "Black plays in the centre, and White anywhere.",
      "Black plays move 3 outside the central 5×5.",
    ],
    "long-pro": [
      "Black plays in the centre, and White anywhere.",
      "Black plays move 3 outside the central 7×7.",
    ],
    taraguchi10: [
      "Moves 1 to 5 go in the centre, then in the central 3×3, 5×5, 7×7 and 9×9.",
      "After each of them, the other player may swap.",
      "After move 4, Black may instead offer ten fifth moves anywhere. White picks one, and nobody swaps again.",
    ],
    soosorv8: [
      "A places three stones, as in RIF. B may swap.",
      "White plays move 4 and declares a number from 1 to 8. The other player may swap.",
      "Black offers that many fifth moves. White picks one and plays move 6.",
    ],
    yamaguchi: [
      "A places three stones, as in RIF, and declares a number from 1 to 12.",
      "B may swap. White plays move 4.",
      "Black offers that many fifth moves. White picks one and plays move 6.",
    ],
    rif: [
      "A places black in the centre, white beside it, and black in the central 5×5.",
      "B may swap. White plays move 4.",
      "Black offers two fifth moves. White picks one and plays move 6.",
    ],
  } as Partial<Record<Opening, string[]>>,
};

const zh: typeof en = {
  title: "开局规则",
  intro:
    "双方都不犯错时黑方必胜，所以正式对局要用开局规则。多数规则就像分蛋糕：一方摆出局面，另一方选边。甲起初执黑，乙执白。“交换”指互换黑白，盘上棋子不动。",
  symmetry:
    "第五手的各个打点必须真正不同：若绕天元旋转或翻转棋盘后四子不变，而一个打点落到另一个打点上，则两者只能取其一。",
  tryIt: (name) => `试下：${name}`,
  steps: {
    swap2: [
      "甲任意摆黑、白、黑三子。",
      "乙选择执黑、执白，或再摆一白一黑。",
      "若乙再摆两子，则由甲选色。接着由白方落子。",
    ],
    swap: ["甲任意摆黑、白、黑三子。", "乙选色。接着由白方落子。"],
    swap1: ["甲任意摆一枚黑子。", "乙选色。接着由白方落子。"],
    pro: ["黑方下天元，白方任意落子。", "黑方第三手须下在中央 5×5 之外。"],
    "long-pro": ["黑方下天元，白方任意落子。", "黑方第三手须下在中央 7×7 之外。"],
    taraguchi10: [
      "前五手依次下在天元及中央 3×3、5×5、7×7、9×9 之内。",
      "每手之后，对方都可以交换。",
      "第四手后，黑方也可改为任意给出十个打点，由白方选一，此后不再交换。",
    ],
    soosorv8: [
      "甲按 RIF 的方式摆三子，乙可以交换。",
      "白方下第四手，并声明打点数（1 至 8），对方可以交换。",
      "黑方给出相应数目的打点，白方选一，再下第六手。",
    ],
    yamaguchi: [
      "甲按 RIF 的方式摆三子，并声明打点数（1 至 12）。",
      "乙可以交换。白方下第四手。",
      "黑方给出相应数目的打点，白方选一，再下第六手。",
    ],
    rif: [
      "甲摆三子：黑子在天元，白子与之相邻，再一枚黑子在中央 5×5 之内。",
      "乙可以交换。白方下第四手。",
      "黑方给出两个打点，白方选一，再下第六手。",
    ],
  },
};

const useTexts = defineTexts({ en, zh });

const USUAL_RULE = { gomoku: "standard", renju: "renju" } as const;

/** Each protocol's steps, and a game against the computer in which to try them. */
export function Protocols() {
  const t = useTranslator();
  const texts = useTexts();
  return (
    <section className="mt-6 border-edge border-t pt-7">
      <h2 className="font-semibold text-xl tracking-tight">{t("rules.protocols.title")}</h2>
      <p className="mt-1 max-w-2xl text-soft">{t("rules.protocols.intro")}</p>
      {OPENING_GROUPS.map((group) => (
        <div key={group} className="mt-6">
          <h3 className="font-semibold">{t(`opening.groups.${group}`)}</h3>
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
                    {texts.steps[opening]?.map((step) => (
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
    </section>
  );
}
