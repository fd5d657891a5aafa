"""Tests of the Discord adapter. The name keeps discord.py's own package in sight."""
