"""Classmates, teachers, trash and mines."""
