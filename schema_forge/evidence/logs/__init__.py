"""What logs of past work say of the actions."""
