import { createRoot } from "react-dom/client";
import "./app.css";

const root = document.getElementById("root");
if (root) createRoot(root).render(<h1>Goren</h1>);
