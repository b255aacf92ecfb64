"""The scripts behind the documented figures."""
