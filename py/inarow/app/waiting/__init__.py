"""The one way to wait: a state has requests, and each result comes back as an action.

A request is made once, for as long as the state has it, and is cancelled when it no longer does.
"""
