import pytest

DOMAIN = """
(define (domain post)
  (:types site vehicle - object van - vehicle)
  (:predicates (at ?v - vehicle ?s - site) (road ?from - site ?to - site) (served ?s - site) (open))
  (:functions (toll ?from - site ?to - site) (size ?v - van) (total-cost))
  (:action drive :parameters (?v - van ?from - site ?to - site)
    :precondition (and (open) (at ?v ?from) (road ?from ?to))
    :effect (and (not (at ?v ?from)) (at ?v ?to) (served ?to) (increase (total-cost) (toll ?from ?to)))))
"""
TABLES = {
    "van": "name,at,size\nVan 1,Old Town,2.5\n",
    "site": "name,served,goal served\nOld Town,no,\nMill,no,\nCafé Nord,no,yes\n",
    "road": "from,to\nOld Town,Mill\nMill,Café Nord\nOld Town,Café Nord\n",
    "toll": "from,to,value\nOld Town,Mill,2\nMill,Café Nord,3\nOld Town,Café Nord,1500\n",
    "world": "open\nyes\n",
}


@pytest.fixture
def domain(tmp_path):
    (tmp_path / "post.pddl").write_text(DOMAIN, encoding="utf-8")
    return tmp_path / "post.pddl"


@pytest.fixture
def day(tmp_path):
    """Writes the day's CSV files, with some replaced or left out, and returns their folder."""

    def write(**changes):
        folder = tmp_path / "monday"
        folder.mkdir(exist_ok=True)
        for path in folder.iterdir():
            path.unlink()
        for name, text in (TABLES | changes).items():
            if text is not None:
                (folder / f"{name}.csv").write_bytes(text.encode())
        return folder

    return write
