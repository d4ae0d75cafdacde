// The plain form is for browsers without scripts. This one came here before they had loaded.
import { byId } from "./dom.js";

location.replace(byId("plain-form").dataset.keypad ?? "");
