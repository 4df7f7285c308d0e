"""The one way to wait: a state has questions, and each answer comes back as an action.

A question is asked once, for as long as the state has it, and is cancelled when it no longer does.
"""
