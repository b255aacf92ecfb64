import schema_forge


def test_the_suite_gives_the_figures_of_the_manual():
    methods = schema_forge.bench(methods=["schema-forge", "one-prompt"]).methods
    figures = {name: (score.valid.mean, score.invalid, score.problems) for name, score in methods.items()}
    assert figures == {"schema-forge": (80, 22, 102), "one-prompt": (73, 29, 102)}
