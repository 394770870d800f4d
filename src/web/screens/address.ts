import type { Campaign } from "../../app/service.ts";

export const addressOf = ({ id }: Campaign, tab = "party"): string => `#/${encodeURIComponent(id)}/${tab}`;
