"""Writes the site to dist/."""

from tools import DIST
from tools.site import relays
from tools.site.assemble import build_site

build_site(DIST, relays=relays.from_environment())
print("The site is in dist/")
