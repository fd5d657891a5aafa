"""The daemon as an operator meets it: its life, its database, and what goes wrong."""
