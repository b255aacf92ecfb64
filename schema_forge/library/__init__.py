"""The candidate schemas of each action, merged and with their votes."""
