import { render } from "preact";
import { App } from "./app";
import { resume } from "./state/resume";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/parts.css";
import "./styles/tables.css";
import "./styles/editor.css";

await resume();
render(<App />, document.body);
