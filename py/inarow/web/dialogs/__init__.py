"""The dialogs, which may lie over any screen."""
