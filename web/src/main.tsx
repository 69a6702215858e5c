import { render } from "preact";
import "./styles/fonts.css";
import "./styles/base.css";
import "./styles/title.css";
import "./styles/layout.css";
import "./styles/map.css";
import "./styles/workbench.css";
import "./styles/book.css";
import "./styles/command.css";
import "./styles/shelf.css";
import "./styles/dialog.css";
import "./styles/chart.css";
import "./styles/fight.css";
import "./styles/tower.css";
import "./styles/record.css";
import { App } from "./ui/app";

render(<App />, document.getElementById("app") ?? document.body);
