import "./styles/main.css";
import "./shell/app";
import "./play";
import "./setting";
import "./insight";
import "./exchange";
import "./home";
