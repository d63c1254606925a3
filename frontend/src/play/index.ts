import "./mode-switch";
import "./modes.css";
