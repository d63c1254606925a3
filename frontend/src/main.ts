import "./styles/main.css";
import "./shell/app";
import "./play";
import "./insight";
import "./exchange";
