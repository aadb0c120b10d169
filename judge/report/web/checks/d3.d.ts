// The page loads d3-force as a plain script.
declare const d3: typeof import("d3-force");
