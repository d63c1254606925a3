import "./assessment";
import "./follow";
import "./generate";
import "./setting.css";
