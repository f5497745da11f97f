"""One report model, and a renderer for each form it takes."""
