// Writing a table's own rules. It is one script, which screens/Lazy.tsx fetches when it is opened.

import "./editor.css";

export { CampaignEditor } from "./CampaignEditor.tsx";
export { openRules } from "./drafts.ts";
export { OwnRules } from "./OwnRules.tsx";
