"""Finds and proves forced wins. VCF, VCT and df-pn suggest the moves, and `solver` proves them."""
