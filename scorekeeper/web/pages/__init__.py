"""One blueprint for each thing that a person does."""
