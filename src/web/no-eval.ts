import { config } from "zod";

// Imported before any schema is made: zod would try `eval`, which the page's security policy forbids.
config({ jitless: true });
