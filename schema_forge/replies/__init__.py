"""Action schemas as models write them."""
