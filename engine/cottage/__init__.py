"""The rules of Cottage Garden."""
