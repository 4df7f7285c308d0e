"""The whole product with no DOM: a state, the actions that change it, and what follows."""
