import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { followLanguage } from "./base/messages/messages";
import { watchRoute } from "./base/route";
import { guardSecondTaps } from "./base/ui/secondTap";
import { App } from "./shell/App";
import { migrateStorage } from "./shell/backup/migrate";
import "./app.css";

// The database serves requests in order, so every screen reads after this.
migrateStorage();
guardSecondTaps();

/** Nothing can be drawn before the messages have come. */
export const started = followLanguage().then(() =>
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <App routes={watchRoute()} />
    </StrictMode>,
  ),
);
