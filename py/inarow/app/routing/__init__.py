"""Going from screen to screen: by a route, a link, or the history."""
