"""One `evaluate` module a file. They import the package by its full name, since `evaluate.load` copies them."""
