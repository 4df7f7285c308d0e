"""Writes the site to dist/."""

from tools import DIST
from tools.site.assemble import build_site

build_site(DIST)
print("The site is in dist/")
