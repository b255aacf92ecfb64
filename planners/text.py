"""Text from users and models, made safe to show: nothing in it is obeyed by a terminal."""


def one_line(text: str) -> str:
    """Control characters, line ends among them, are spelt out."""
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def printable(text: str) -> str:
    """The same, but with its lines kept."""
    return "\n".join(map(one_line, text.expandtabs().splitlines()))
