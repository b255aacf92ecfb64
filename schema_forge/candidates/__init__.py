"""From a reply's text to merged schemas, or to the plan that it holds."""
