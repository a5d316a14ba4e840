"""Cottage Garden a press at a time, and its screens."""
