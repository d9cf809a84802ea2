import { Suspense, useLayoutEffect } from "react";
import { StoneShading } from "../board/Stone";
import { type Store, useStore } from "../lib/store";
import { Announcer } from "./Announcer";
import { ConnectionNotice } from "./ConnectionNotice";
import { Header } from "./Header";
import { LANGUAGE_TAGS, useLanguage } from "./language";
import { usePreferences } from "./preferences";
import type { Route } from "./route";
import { ScreenBoundary } from "./ScreenBoundary";
import { SCREENS } from "./screens";

export function App({ routes }: { routes: Store<Route> }) {
  const route = useStore(routes);
  const language = useLanguage();
  const { theme } = usePreferences();
  const screen = SCREENS.find(({ name }) => name === route.screen) ?? SCREENS[0];

  useLayoutEffect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[language];
    document.documentElement.dataset.theme = theme;
    document.title = `${screen.title[language]} · Goren`;
  }, [language, theme, screen]);

  return (
    <>
      <Header current={screen} />
      <main>
        <StoneShading />
        <ConnectionNotice />
        <ScreenBoundary key={screen.name}>
          <Suspense>
            <screen.Component route={route} />
          </Suspense>
        </ScreenBoundary>
        <Announcer />
      </main>
    </>
  );
}
