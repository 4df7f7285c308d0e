"""The panel of notes: comments, labels and marks, drills, and the list of studies."""
