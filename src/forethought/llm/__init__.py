"""Local and hosted language models behind one interface: a choice among allowed answers, or a text under a grammar.

`loading` opens a model by name, `cache` stores its calls, and `session` puts a prompt set's questions to it. It knows
nothing of driving. Of the layers below it, it needs only `prompts`, `io` and `core`.
"""
