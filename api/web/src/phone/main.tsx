import { dialAhead } from "@/core/socket";
import "@/ui/base.css";
import "./phone.css";
import { mount } from "@/ui/mount";
import { App } from "./App";

if (new URLSearchParams(location.search).has("code")) dialAhead();
mount(<App />);
